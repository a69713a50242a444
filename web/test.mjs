// Plays the web build in headless Chromium: node web/test.mjs FOLDER NATIVE_PROGRAM
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { chromium } from "playwright-core";

const [folder, native] = process.argv.slice(2);
const server = createServer((request, response) => {
  const name = basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  readFile(join(folder, name)).then(
    (bytes) => response.setHeader("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html").end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = `http://127.0.0.1:${server.address().port}/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
const context = await browser.newContext({ viewport: { width: 854, height: 480 } });
context.setDefaultTimeout(90_000);
await context.addInitScript(() => {
  Object.assign(window, { heard: [], drawCalls: 0, pad: null });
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
  navigator.getGamepads = () => [pad];
});

const errors = [];
async function open(query) {
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(address + query);
  await started(page);
  return page;
}
const frames = (page, count) => page.evaluate(async (count) => {
  while (count--) await new Promise(requestAnimationFrame);
}, count);
const started = (page) => page.waitForSelector("#loading", { state: "hidden" }).then(() => frames(page, 3));
const save = (page) => page.evaluate(() => localStorage.getItem("twisted-tower/save.ron"));
const feet = (text) => text.match(/heroes: \[\s*\(body: \(feet: \(x: (\d+), y: (\d+)\)/).slice(1).map(Number);
const tick = (text) => Number(text.match(/\btick: (\d+)/)[1]);
async function tap(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => frames(page, 3));
}
async function check(name, work) {
  await work();
  assert.deepEqual(errors, []);
  console.log(`ok: ${name}`);
}

try {
  const page = await open("?seed=7");
  const floor = JSON.parse(execFileSync(native, ["map", "--seed", "7", "--format", "json"], { encoding: "utf8" }));
  const first = await save(page);

  await check("a seed gives the floor that the native build gives", async () => {
    assert.deepEqual(JSON.parse(first.match(/terrain: (\[[^\]]*?),?\s*\]/)[1] + "]"), floor.rows);
    assert.deepEqual(feet(first).map((along) => Math.floor((along - 1) / 4096)), floor.start);
  });
  await check("it draws, in a few calls a frame", async () => {
    const before = await page.evaluate(() => drawCalls);
    await frames(page, 30);
    const each = ((await page.evaluate(() => drawCalls)) - before) / 30;
    const picture = await page.screenshot({ path: join(folder, "..", "web-test.png") });
    console.log(`${each.toFixed(1)} draw calls a frame`);
    assert(each >= 3 && each <= 50 && picture.length > 30_000);
  });
  await check("keys move the hero, and it is heard", async () => {
    await page.keyboard.down("ArrowRight");
    await frames(page, 10);
    await page.keyboard.up("ArrowRight");
    await page.waitForFunction(() => heard.filter((sound) => sound.loops && sound.isAudible).length >= 2);
    await tap(page, "Space", "Escape");
    assert(feet(await save(page))[0] > feet(first)[0]);
    assert(await page.evaluate(() => heard.some((sound) => !sound.loops && sound.isAudible)));
  });
  await check("the save is there after a reload, with what was played since it", async () => {
    const paused = feet(await save(page));
    await tap(page, "Escape");
    await page.evaluate(() => (pad = { buttons: [], axes: [-1, 0] }));
    await frames(page, 20);
    await page.reload();
    await started(page);
    const reloaded = feet(await save(page));
    assert(reloaded[0] < paused[0], "the pad's stick moved the hero");
    const before = tick(await save(page));
    await tap(page, "Enter", "Enter", "Space", "Escape");
    const resumed = await save(page);
    assert(/seed: "7"/.test(resumed) && Math.abs(feet(resumed)[0] - reloaded[0]) < 4096 && tick(resumed) > before);
  });
  await check("a second tab writes nothing", async () => {
    const before = await save(page);
    const other = await open("?seed=8");
    await tap(other, "Enter", "Enter", "Escape");
    assert.equal(await save(other), before);
  });
  await check("a save of the first release resumes where it was, and is kept", async () => {
    const old = await readFile(new URL("../tests/formats/saves-v1/guardian.ron", import.meta.url), "utf8");
    const seen = await readFile(new URL("../tests/formats/saves-v1/guardian.txt", import.meta.url), "utf8");
    for (const tab of context.pages()) await tab.close();
    const blank = await context.newPage();
    await blank.goto(address + "storage.js");
    await blank.evaluate((old) => (localStorage.clear(), localStorage.setItem("twisted-tower/save.ron", old)), old);
    const upgraded = await open("");
    await tap(upgraded, "Enter");
    await upgraded.screenshot({ path: join(folder, "..", "web-upgraded.png") });
    await upgraded.reload();
    await started(upgraded);
    const migrated = await save(upgraded);
    assert(migrated.startsWith("(version: 2,"));
    assert.deepEqual(feet(migrated), JSON.parse(seen.match(/^hero (\[.*?\])/m)[1]));
    assert(migrated.includes(`character: (hp: ${seen.match(/^health (\d+)/m)[1]},`));
    assert(migrated.includes(`hp: ${seen.match(/^foe sphinx .* (\d+)\//m)[1]}, max_hp`));
    assert.equal(await upgraded.evaluate(() => localStorage.getItem("twisted-tower/save.v1.ron")), old);
    await tap(upgraded, "Enter", "Enter", "Space", "Escape");
    assert(tick(await save(upgraded)) > tick(migrated));
  });
} finally {
  await browser.close();
  server.close();
}
