// Serves the web build to headless Chromium, and plays it as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const [folder, nativeProgram, only = ""] = process.argv.slice(2);
export const native = (...words) => execFileSync(nativeProgram, words, { encoding: "utf8" });

/** A check may take the host away, or have it serve other bytes under a name. */
export const host = { isDown: false, replaced: {} };

const server = createServer((request, response) => {
  if (host.isDown) return request.socket.destroy();
  const name = basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  Promise.resolve(host.replaced[name] ?? readFile(join(folder, name))).then(
    (bytes) => response.setHeader("Content-Type", { ".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".json": "application/json" }[extname(name)] ?? "text/html").end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = `http://127.0.0.1:${server.address().port}/`;

// FIREFOX names a Firefox to use instead. It needs a display for WebGL, and passes only the checks that need no tool of Chromium's.
const browser = await (process.env.FIREFOX
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, headless: false })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    }));

/** Runs in each page before the game does. */
function listenIn() {
  Object.assign(window, { heard: [], drawCalls: 0, pads: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    heard.push({ loops: this.loop, isAudible: this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.02) });
    start.call(this);
  };
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    const draw = extension?.drawElementsInstancedANGLE;
    if (draw) extension.drawElementsInstancedANGLE = (...values) => (drawCalls++, draw.apply(extension, values));
    return extension;
  };
  navigator.getGamepads = () => pads;
}

let context;
const errors = [];

/** `work` gets a browser profile of its own, which `options` are for. */
export async function check(name, work, options = {}) {
  if (!name.includes(only)) return;
  context = await browser.newContext({ viewport: { width: 854, height: 480 }, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(90_000);
  await context.addInitScript(listenIn);
  await work(context);
  await context.close();
  assert.deepEqual(errors, []);
  console.log(`ok: ${name}`);
}

export async function finish() {
  await browser.close();
  server.close();
}

export async function open(query) {
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(new URL(query, address).href);
  await started(page);
  return page;
}

/** Puts a file in the storage, before the game is opened. */
export async function store(name, text) {
  const blank = await context.newPage();
  await blank.goto(address + "storage.js");
  await blank.evaluate(([name, text]) => localStorage.setItem(`twisted-tower/${name}`, text), [name, text]);
  await blank.close();
}

export const frames = (page, count) => page.evaluate(async (count) => {
  while (count--) await new Promise(requestAnimationFrame);
}, count);
export const started = (page) => page.waitForSelector("#loading", { state: "hidden" }).then(() => frames(page, 3));
export const save = (page) => page.evaluate(() => localStorage.getItem("twisted-tower/save.ron"));
export const feet = (text) => text.match(/heroes: \[\s*\(body: \(feet: \(x: (\d+), y: (\d+)\)/).slice(1).map(Number);
export const tick = (text) => Number(text.match(/\btick: (\d+)/)[1]);

/** A new screen ignores presses for a third of a second. */
export const settled = (page) => Promise.all([page.waitForTimeout(500), frames(page, 10)]);

export async function tap(page, ...keys) {
  for (const key of keys) {
    await settled(page);
    await page.keyboard.press(key);
    await frames(page, 3);
  }
}

/** Which way a paused hero goes, as -1, 0 or 1, when the game is let run during `work`. */
export async function wayWalked(page, work) {
  const [before] = feet(await save(page));
  await tap(page, "Escape");
  await settled(page);
  await work();
  await tap(page, "Escape");
  return Math.sign(feet(await save(page))[0] - before);
}

export async function hold(page, key) {
  await page.keyboard.down(key);
  await frames(page, 6);
  await page.keyboard.up(key);
}

/** A climb, paused at its start. */
export async function paused() {
  const page = await open("?seed=7");
  await tap(page, "Escape");
  return page;
}

/** Returns a function that gives the calls to one of the game's exports since it was last called. */
export async function spyOn(page, name) {
  await page.evaluate((name) => {
    const [real, calls] = [wasm_exports[name], (window[`${name}_calls`] = [])];
    wasm_exports = { ...wasm_exports, [name]: (...values) => (calls.push(values), real(...values)) };
  }, name);
  return () => page.evaluate((name) => window[`${name}_calls`].splice(0), name);
}

/** The rooms and packs in the browser's storage, by path. */
export const keptFiles = (page) => page.evaluate(() => Object.fromEntries(keptPaths().map((path) => [path, localStorage.getItem(FILE_KEYS + path)])));

export async function drop(page, name, bytes) {
  await page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [name, [...Buffer.from(bytes)]]);
  await settled(page);
}
