// The editor's page, from an empty tab to a friend playing the room.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { check, drop, folder, frames, hold, keptFiles, native, open, settled, started, tap } from "./harness.mjs";

const status = (page) => page.locator("#status").textContent();
const says = (page, words) => page.waitForFunction((words) => document.querySelector("#status").textContent.includes(words), words);
/** Under the width of a tile, so that a step never overshoots. */
const STEP_PX = 12;

/** Moves the mouse until the page says that it is on this tile, and returns where that is. */
async function find(page, tile) {
  const at = [300, 260];
  for (let tries = 0; tries < 30; tries++) {
    await page.mouse.move(...at);
    await frames(page, 3);
    const under = (await status(page)).match(/pointer is at \[(\d+), (\d+)\]/).slice(1).map(Number);
    if (String(under) === String(tile)) return at;
    for (const axis of [0, 1]) at[axis] += (tile[axis] - under[axis]) * STEP_PX;
  }
  assert.fail(`no way to ${tile}`);
}

async function stroke(page, from, to = from) {
  const [end, start] = [await find(page, to), await find(page, from)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await frames(page, 3);
  await page.mouse.move(...end);
  await page.mouse.up();
  await settled(page);
}

async function copiedLink(page) {
  await tap(page, "F2", "Enter");
  await says(page, "Copied the link");
  return page.evaluate(() => clipboard);
}

await check("a room with a wheel is drawn, refused, mended, played, reloaded, and opened in the game by its link", async () => {
  const page = await open("editor.html");
  await says(page, "The room is sound");
  await tap(page, "l");
  await stroke(page, [11, 1], [11, 13]);
  await tap(page, "o");
  await stroke(page, [8, 7], [14, 13]);
  await stroke(page, [4, 13]);
  assert.match(await status(page), /problem.*wheel at \[8, 7\]/);
  await page.screenshot({ path: join(folder, "..", "web-editor.png") });
  await stroke(page, [18, 13]);
  await says(page, "The room is sound");

  await find(page, [4, 13]);
  await tap(page, "p");
  await says(page, "Playing, at [28, 29]");
  await tap(page, "e");
  // Column 35 of the floor is the wall, which the wheel has turned aside.
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction(() => document.querySelector("#status").textContent.match(/Playing, at \[(\d+)/)?.[1] > 36);
  await page.keyboard.up("ArrowRight");
  await tap(page, "Escape");

  const link = await copiedLink(page);
  await page.reload();
  await started(page);
  assert.equal(await copiedLink(page), link, "unsaved work outlasts a reload");
  await tap(page, "Control+s", "Enter");
  await says(page, "Saved room-1.ron");
  await page.reload();
  await started(page);
  assert.equal(await copiedLink(page), link, "so does a saved room");

  await page.evaluate(() => localStorage.clear());
  const game = await open(link);
  await tap(game, "Enter");
  await settled(game);
  await hold(game, "ArrowRight");
  await game.screenshot({ path: join(folder, "..", "web-link.png") });
  // Had the room not begun, Escape would close its offer, and nothing would be kept.
  await tap(game, "Escape", "ArrowDown", "Enter");
  assert.match((await keptFiles(game))["sections/New room.ron"], /Wheel\(at:\(8,7\),size:7,levers:\[\(4,13\),\(18,13\)\]\)/);
});

await check("markup, quotes and slashes stay text in the page, the link and the file's name", async (context) => {
  const name = `../<img src=x onerror="alert('é')">#&room=\\`;
  const sound = await readFile(new URL("../../tests/formats/section-v1.ron", import.meta.url), "utf8");
  const file = sound.replace(/name: ".*",/, `name: ${JSON.stringify(name)}, author: ${JSON.stringify(name)},`);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open("editor.html");
  await drop(page, "Zoë's <b>.RON", file);
  assert.equal(await page.title(), `${name} · Twisted Tower editor`);
  assert.equal(await page.locator("img, b").count(), 0);
  const link = await copiedLink(page);
  assert.match(link, /index\.html#room=TT1-[\w.-]+$/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "F2", "Tab", "Tab", "Tab", "Tab", "Tab", "Space")]);
  assert.match(download.suggestedFilename(), /^img-src=x[^/\\<>"]*\.ron$/);
  assert.equal(await readFile(await download.path(), "utf8"), file);

  const friend = await open("editor.html");
  await tap(friend, "Control+v");
  await says(friend, "not among yours");
  assert.equal(await friend.title(), await page.title());
  const game = await open("");
  await tap(game, "Control+v", "ArrowDown", "Enter");
  assert.deepEqual(Object.keys(await keptFiles(game)).filter((path) => path.startsWith("sections/")).map((path) => path.split("/").length), [2]);
});

await check("a world is opened from a file, and its rooms are downloaded as a pack", async () => {
  const page = await open("editor.html");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Control+o")]);
  await chooser.setFiles(new URL("../../docs/template.ldtk", import.meta.url).pathname);
  await says(page, "at the top of the list: 3");
  await tap(page, "Control+s", "Enter");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "F3", "Enter")]);
  const zip = join(folder, "..", download.suggestedFilename());
  await download.saveAs(zip);
  assert.match(zip, /My rooms\.zip$/);
  assert.match(native("check", zip), /1 of 1 sections are sound/);
});
