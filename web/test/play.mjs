// It is the same game as the native build, and is seen and heard.
import assert from "node:assert/strict";
import { join } from "node:path";
import { check, feet, folder, frames, hold, native, open, save, tap } from "./harness.mjs";

await check("a seed gives the floor that the native build gives", async () => {
  const floor = JSON.parse(native("map", "--seed", "7", "--format", "json"));
  const first = await save(await open("?seed=7"));
  // `map` tells rock that can be cleared from the rest, and a save does not.
  assert.deepEqual(JSON.parse(first.match(/terrain: (\[[^\]]*?),?\s*\]/)[1] + "]"), floor.rows.map((row) => row.replaceAll("+", "#")));
  assert.deepEqual(feet(first).map((along) => Math.floor((along - 1) / 4096)), floor.start);
});

await check("the pilot's play is the same as in the native build, tick for tick", async () => {
  const page = await open("");
  let [ticks, slain] = [0, 0];
  for (const seed of [7, 8, 9]) {
    const played = await page.evaluate((seed) => UTF8ToString(wasm_exports.sample_play(seed)), seed);
    assert.equal(played, native("sample-play", String(seed)));
    const totals = [...played.matchAll(/(\d+) ticks, (\d+) slain/g)].at(-1);
    [ticks, slain] = [ticks + Number(totals[1]), slain + Number(totals[2])];
  }
  console.log(`${ticks} ticks, ${slain} foes slain`);
  assert(ticks > 10_000 && slain > 30);
});

await check("it draws, in a few calls a frame", async () => {
  const page = await open("?seed=7");
  const before = await page.evaluate(() => drawCalls);
  await frames(page, 30);
  const each = ((await page.evaluate(() => drawCalls)) - before) / 30;
  const picture = await page.screenshot({ path: join(folder, "..", "web-test.png") });
  console.log(`${each.toFixed(1)} draw calls a frame`);
  assert(each >= 3 && each <= 50 && picture.length > 30_000);
});

await check("keys move the hero, and it is heard", async () => {
  const page = await open("?seed=7");
  const first = await save(page);
  await tap(page, "ArrowRight");
  await hold(page, "ArrowRight");
  await page.waitForFunction(() => heard.filter((sound) => sound.loops && sound.isAudible).length >= 2);
  await tap(page, "Space", "Escape");
  assert(feet(await save(page))[0] > feet(first)[0]);
  assert(await page.evaluate(() => heard.some((sound) => !sound.loops && sound.isAudible)));
});
