// Loads the game or the editor behind the loading screen, and starts it. miniquad's gl.js gives it WebGL.
"use strict";

const isEditor = document.body.id === "editor";
const loading = document.querySelector("#loading");
/** Long enough to read why the game has stopped. */
const READING_MS = 3000;
/** What the game has asked for, until the browser answers. */
let askedFullScreen = null;

const pageImports = {
  page_seed(into, room) {
    const address = new URL(location);
    const length = copyText(address.searchParams.get("seed") ?? "", into, room);
    // Or a reload would ask to start the climb anew.
    address.searchParams.delete("seed");
    history.replaceState(null, "", address);
    return length <= room ? length : 0;
  },
  page_is_editor: () => isEditor,
  page_is_full_screen: () => askedFullScreen ?? Boolean(document.fullscreenElement),
  // In place of gl.js's, which shows the canvas without the page's messages, and fails if it is refused.
  async sapp_set_fullscreen(isOn) {
    askedFullScreen = Boolean(isOn);
    try {
      await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // It takes a key or a click, and the game sees for itself that nothing changed.
    }
    askedFullScreen = null;
  },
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

function showStopped(message) {
  loading.hidden = false;
  loading.querySelector("progress").hidden = true;
  loading.querySelector("p").textContent = message;
  Object.assign(loading.querySelector("button"), { hidden: false, onclick: () => location.reload() });
  dispatchEvent(new Event("gamestop"));
}

function showFailure(error) {
  showStopped(`The game has stopped: ${error.message}`);
  console.error(error);
}

/** The game does both in the frame after it loses the focus. */
function pauseAndSave() {
  wasm_exports.focus(false);
  wasm_exports.frame();
}

/** miniquad cannot make its textures and shaders again, so the way back is a reload. */
function stopForLostGraphics(event) {
  // Or the browser would not give them back.
  event.preventDefault();
  cancelAnimationFrame(animation_frame_timeout);
  showStopped("The browser has taken the graphics away. The game will start again from its save when they are back.");
  const read = new Promise((resolve) => setTimeout(resolve, READING_MS));
  canvas.addEventListener("webglcontextrestored", () => read.then(() => location.reload()));
  pauseAndSave();
}

/** A link's share code comes to the game as a file that is dropped. */
function takeLinkedRoom() {
  const code = new URLSearchParams(location.hash.slice(1)).get("room");
  if (code === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  handOver([["link.txt", new Blob([code])]]);
}

async function start() {
  const [program, own] = await Promise.all([download("twisted-tower.wasm").then(WebAssembly.compile), isEditor ? editorImports() : lockImports()]);
  Object.assign(importObject.env, pageImports, keyImports, padImports, storageImports(), fileImports(), databaseImports, own, isEditor || soundImports(program));
  // Those of the other page.
  for (const { name } of WebAssembly.Module.imports(program)) importObject.env[name] ??= () => console.warn(`This page has no ${name}`);
  wasm_exports = (await WebAssembly.instantiate(program, importObject)).exports;
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  loading.hidden = true;
  canvas.focus();
  listenToKeys(isEditor ? keepPasted : typePasted);
  listenToDrops();
  if (isEditor) listenToShortcuts();
  addEventListener("hashchange", takeLinkedRoom);
  takeLinkedRoom();
  listenToMouse();
  canvas.addEventListener("webglcontextlost", stopForLostGraphics);
  // A hidden page gets no frames, so it is given the one in which the game pauses and saves.
  document.addEventListener("visibilitychange", () => document.hidden && wasm_exports.frame());
  addEventListener("pagehide", pauseAndSave);
  addEventListener("error", showFailure);
  // Plain HTTP has none, and some frames refuse it. The game then just needs the network.
  Promise.resolve().then(() => navigator.serviceWorker.register("offline.js")).catch(() => {});
  // Or a browser that is short of room may clear the saves. It grants this to a game that is installed.
  if (!matchMedia("(display-mode: browser)").matches) navigator.storage?.persist?.();
}

start().catch(showFailure);
