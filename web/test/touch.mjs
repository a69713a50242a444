// A phone that is held sideways, with no key and no mouse.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { check, folder, open, save, store } from "./harness.mjs";

const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
/** Places are given on the game's canvas, which is 520 by 240 there. */
const SCALE = 390 / 240;
const [STICK_RIGHT, JUMP, ATTACK, USE, BAG, PAUSE] = [[72, 194], [490, 208], [442, 214], [454, 171], [235, 12], [285, 12]];
const [FIRST_ON_TITLE, RESUME] = [[174, 122], [177, 76]];

/** Time passes only as `wait` says, so that a jump can be caught in the air however slow the machine. */
async function fingersOn(context, page) {
  const session = await context.newCDPSession(page);
  const down = new Map();
  const point = (id) => ({ id, x: down.get(id)[0] * SCALE, y: down.get(id)[1] * SCALE });
  await page.evaluate(() => cancelAnimationFrame(animation_frame_timeout));
  const wait = (ticks) => page.evaluate((ticks) => {
    for (; ticks > 0; ticks -= 6) {
      const now = Date.now() + (Math.min(ticks, 6) * 1000) / 60;
      Date.now = () => now;
      wasm_exports.frame();
    }
  }, ticks);
  const land = async (id, at) => {
    down.set(id, at);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [...down.keys()].map(point) });
  };
  const lift = async (id) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [point(id)] });
    down.delete(id);
  };
  const press = async (at, ticks = 2) => {
    await land(9, at);
    await wait(ticks);
    await lift(9);
    await wait(2);
  };
  return { wait, land, lift, press, tap: (at) => wait(42).then(() => press(at)) };
}

await check("by touch alone, from the title: turn a wheel, equip, strike, and run and jump at once", async (context) => {
  await store("save.ron", await readFile(new URL("../../tests/formats/save-v2-at-a-wheel.ron", import.meta.url), "utf8"));
  const page = await open("");
  const { wait, land, lift, press, tap } = await fingersOn(context, page);
  const turns = async () => [...(await save(page)).matchAll(/kind: Wheel\(.*?form: (\d)/g)].map((found) => found[1]).join();
  const before = await turns();
  await tap(FIRST_ON_TITLE);
  await tap(RESUME);
  await tap(USE);
  await wait(20);
  await page.screenshot({ path: join(folder, "..", "web-touch.png") });
  await tap(BAG);
  await tap([73, 66]);
  await tap([218, 229]);
  await tap([282, 229]);
  await tap(ATTACK);
  await press(PAUSE);
  assert.notEqual(await turns(), before);
  assert.match(await save(page), /weapon: \(class: "hammer"/);
  assert.match(await save(page), /act:\s*Swinging/);
  await tap(RESUME);
  await wait(90);
  await land(1, STICK_RIGHT);
  await land(2, JUMP);
  await wait(4);
  await press(PAUSE);
  const [, across, down] = (await save(page)).match(/velocity: \(x: (-?\d+), y: (-?\d+)\), stance: Air/).map(Number);
  assert(across > 0 && down < 0, `${across}, ${down}`);
  await lift(1);
  await lift(2);
}, PHONE);

await check("a seed is typed by touch, on a screen of many real pixels too", async (context) => {
  const page = await open("");
  const { tap, press } = await fingersOn(context, page);
  await tap(FIRST_ON_TITLE);
  await tap([260, 110]);
  await tap([89 + 38 * 3, 86]);
  await press([89 + 38, 86]);
  await tap([260, 229]);
  await tap([260, 46]);
  assert.match(await save(page), /seed: "42"/);
}, { ...PHONE, deviceScaleFactor: 2 });
