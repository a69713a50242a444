// Keys arrive by their place, and type what the layout has there.
import assert from "node:assert/strict";
import { check, hold, open, paused, spyOn, store, wayWalked } from "./harness.mjs";

const [CTRL, CMD, SHIFT] = [2, 4, 8];

/** A key of any layout, as the system would send it. */
async function send(page, key) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", code: key.code, key: key.key });
}

async function typing(page) {
  const calls = await spyOn(page, "key_press");
  return async () => String.fromCodePoint(...(await calls()).flat());
}

async function ways(page, keys) {
  const found = [];
  for (const key of keys) found.push(await wayWalked(page, () => hold(page, key)));
  return found;
}

await check("each key arrives as the button of its place", async () => {
  const bindings = `Play(Right): ["Slash", "GraveAccent", "LeftSuper"], Play(Left): ["World2"]`;
  await store("settings.ron", `(version: 1, bindings: {${bindings}})`);
  const page = await paused();
  assert.deepEqual(await ways(page, ["Slash", "Backquote", "MetaLeft"]), [1, 1, 1]);
  assert.equal(await wayWalked(page, () => send(page, { code: "IntlBackslash", key: "<" })), -1);
  // By miniquad's code, since `Apostrophe` in settings of the first release is the backtick.
  const pressed = await spyOn(page, "key_down");
  await page.keyboard.press("Quote");
  assert.deepEqual(await pressed(), [[39, 0, false]]);
});

await check("a control that the first release bound to the backtick stays there", async () => {
  await store("settings.ron", `(version: 1, bindings: {Play(Right): ["Apostrophe"]})\n`);
  assert.deepEqual(await ways(await paused(), ["Backquote", "Quote"]), [1, 0]);
});

await check("keys type what the layout has, and shortcuts type nothing", async () => {
  const page = await open("");
  const typed = await typing(page);
  for (const [code, key, modifiers] of [["Quote", "ä"], ["Slash", "-"], ["KeyQ", "й"], ["KeyF", "f", CMD], ["KeyB", "b", CTRL], ["Space", " "]]) {
    await send(page, { code, key, text: key, modifiers });
  }
  assert.equal(await typed(), "ä-й ");
});

await check("Ctrl+V and Cmd+V paste once, wherever the V is", async (context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open("");
  const [typed, stored] = [await typing(page), await spyOn(page, "on_clipboard_paste")];
  await page.evaluate(() => navigator.clipboard.writeText("башня 7"));
  await page.keyboard.press("Control+KeyV");
  assert.equal(await typed(), "башня 7");
  await send(page, { code: "Period", key: "v", modifiers: CMD, commands: ["paste"] });
  assert.deepEqual([await typed(), await stored()], ["башня 7", []]);
});

await check("a key whose release is never reported is let go", async () => {
  const page = await paused();
  const released = await spyOn(page, "key_up");
  for (const key of ["MetaLeft", "KeyD"]) await page.keyboard.down(key);
  await page.keyboard.up("MetaLeft");
  assert((await released()).some(([code]) => code === 68));
  await page.keyboard.down("ShiftLeft");
  await page.evaluate(() => canvas.dispatchEvent(new MouseEvent("mousemove")));
  assert.deepEqual(await released(), [[340, 0]]);
});

await check("a key's label comes from the browser's layout, or else from its presses", async (context) => {
  await context.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyA", "q"]])));
  const page = await open("");
  const labels = () => page.evaluate(() => ["KeyA", "KeyW", "KeyE"].map((code) => {
    const at = wasm_exports.allocate_vec_u8(code.length);
    return String.fromCodePoint(importObject.env.key_letter(at, copyText(code, at, code.length)) || 63);
  }).join(""));
  assert.equal(await labels(), "q??");
  for (const key of [{ code: "KeyW", key: "z" }, { code: "KeyE", key: "E", modifiers: SHIFT }, { code: "BracketLeft", key: "Dead" }, { code: "KeyE", key: "ê" }]) await send(page, key);
  assert.equal(await labels(), "qz?");
});
