// The save outlasts the page, and one tab at a time writes it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { check, feet, folder, hold, open, paused, save, settled, started, store, tap, tick } from "./harness.mjs";

const claims = (page) => page.evaluate(() => importObject.env.storage_lock());

await check("the save is there after a reload, with what was played since it", async () => {
  const page = await paused();
  const first = feet(await save(page));
  await tap(page, "Escape");
  await settled(page);
  await hold(page, "ArrowRight");
  await settled(page);
  await page.reload();
  await started(page);
  const [reloaded, before] = [feet(await save(page)), tick(await save(page))];
  assert(reloaded[0] > first[0]);
  await tap(page, "Enter", "Enter", "Space", "Escape");
  const resumed = await save(page);
  assert(/seed: "7"/.test(resumed) && Math.abs(feet(resumed)[0] - reloaded[0]) < 4096 && tick(resumed) > before);
});

for (const hasLocks of [true, false]) {
  const where = hasLocks ? "" : ", with no navigator.locks";
  const prepare = (context) => hasLocks || context.addInitScript(() => delete Navigator.prototype.locks);

  await check(`a second tab writes nothing, and gets the saves when the first has gone${where}`, async (context) => {
    await prepare(context);
    const first = await paused();
    const before = await save(first);
    const second = await open("?seed=8");
    await tap(second, "Enter", "Enter", "Escape");
    assert.equal(await save(second), before);
    const third = await open("");
    assert.deepEqual([await claims(first), await claims(second), await claims(third)], [true, false, false]);
    await first.close();
    await second.waitForFunction(() => importObject.env.storage_lock());
    await settled(third);
    assert(!(await claims(third)));
    await second.close();
    await third.waitForFunction(() => importObject.env.storage_lock());
  });

  await check(`a tab in the background leaves the saves to one that is reloaded${where}`, async (context) => {
    await prepare(context);
    const [first, second] = [await paused(), await open("")];
    await second.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      cancelAnimationFrame(animation_frame_timeout);
    });
    await first.reload();
    await started(first);
    assert.deepEqual([await claims(first), await claims(second)], [true, false]);
  });
}

await check("a save of the first release resumes where it was, and is kept", async () => {
  const old = await readFile(new URL("../../tests/formats/saves-v1/guardian.ron", import.meta.url), "utf8");
  const seen = await readFile(new URL("../../tests/formats/saves-v1/guardian.txt", import.meta.url), "utf8");
  await store("save.ron", old);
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
