// Loads the game behind the loading screen, and starts it. miniquad's gl.js gives it WebGL and keys.
"use strict";

const loading = document.querySelector("#loading");
const pads = () => (document.featurePolicy?.allowsFeature("gamepad") === false ? [] : navigator.getGamepads?.() ?? []).filter(Boolean);

const pageImports = {
  page_seed(into, room) {
    const address = new URL(location);
    const length = copyText(address.searchParams.get("seed") ?? "", into, room);
    // Or a reload would ask to start the climb anew.
    address.searchParams.delete("seed");
    history.replaceState(null, "", address);
    return length <= room ? length : 0;
  },
  pad_buttons: () => pads().flatMap((pad) => pad.buttons.map((button, bit) => button.pressed << bit)).reduce((all, one) => all | one, 0),
  pad_tilt: (axis) => pads().reduce((tilt, pad) => tilt + (pad.axes[axis] ?? 0), 0),
};

/** Not streamed into the compiler, since some hosts give the file the wrong type. */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const [bar, parts] = [loading.querySelector("progress"), []];
  const reader = response.body.getReader();
  bar.max = Number(response.headers.get("Content-Length")) || 1;
  for (let part; !(part = await reader.read()).done; ) {
    parts.push(part.value);
    bar.value += part.value.length;
  }
  return new Blob(parts).arrayBuffer();
}

function showFailure(error) {
  loading.hidden = false;
  loading.querySelector("p").textContent = `The game has stopped: ${error.message}`;
  console.error(error);
}

async function start() {
  const program = await WebAssembly.compile(await download("twisted-tower.wasm"));
  Object.assign(importObject.env, pageImports, soundImports(program), await storageImports());
  add_missing_functions_stabs(program);
  wasm_exports = (await WebAssembly.instantiate(program, importObject)).exports;
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  loading.hidden = true;
  canvas.focus();
  canvas.oncontextmenu = (event) => event.preventDefault();
  // A hidden page gets no frames, so it is given the one in which the game pauses and saves.
  document.addEventListener("visibilitychange", () => document.hidden && wasm_exports.frame());
  addEventListener("pagehide", () => {
    wasm_exports.focus(false);
    wasm_exports.frame();
  });
  addEventListener("error", showFailure);
}

start().catch(showFailure);
