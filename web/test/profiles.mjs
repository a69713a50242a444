// Replays and exported profiles, between the browser and the desktop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, drop, hold, native, nativeProgram, open, save, settled, started, tap } from "./harness.mjs";

const work = await mkdtemp(join(tmpdir(), "twisted-tower-"));
const sample = (name) => new URL(`../../tests/formats/${name}`, import.meta.url);
const nativeIn = (home, ...words) => execFileSync(nativeProgram, words, { encoding: "utf8", env: { ...process.env, TWISTED_TOWER_HOME: join(work, home) } });
const inDatabase = (page) => page.evaluate(() => [...databaseFiles.keys()].sort());
const written = (page) => page.waitForFunction(() => writing + unwritten.size === 0);
const TO_TRANSFER = ["ArrowUp", "ArrowUp", "Enter", "ArrowUp", "Enter"];

async function downloaded(page, ...keys) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, ...keys)]);
  const path = join(work, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function reload(page) {
  await page.reload();
  await started(page);
}

for (const [name, from] of [["save.ron", "saves-v1/storm.ron"], ["settings.ron", "settings-v1.ron"], ["sections/été/room.ron", "section-v1.ron"]]) {
  await cp(sample(from), join(work, "released", name));
}
const released = join(work, "released.ttprofile");
nativeIn("released", "export", released);

await check("whole climbs that were recorded natively verify in the page", async () => {
  native("simulate", "--runs", "3", "--record", join(work, "runs"));
  const page = await open("");
  for (const name of await readdir(join(work, "runs"))) {
    const file = await readFile(join(work, "runs", name));
    await drop(page, name, file);
    assert(await page.evaluate(() => wasm_exports.verify_dropped()), name);
    await drop(page, name, file.subarray(0, -1));
    assert(!(await page.evaluate(() => wasm_exports.verify_dropped())), name);
  }
});

await check("a climb that is played in the page, through a reload, outlasts it and verifies natively", async () => {
  const page = await open("?seed=7");
  await settled(page);
  await hold(page, "ArrowRight");
  await tap(page, "Space", "KeyX");
  await reload(page);
  await tap(page, "Enter", "Enter", "KeyC", "Space");
  await tap(page, "Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "Enter");
  await written(page);
  await reload(page);
  nativeIn("played", "import", await downloaded(page, ...TO_TRANSFER, "Enter"));
  const name = (await readdir(join(work, "played", "history"))).find((name) => name.endsWith(".replay"));
  const verdict = JSON.parse(native("replay", join(work, "played", "history", name), "--verify", "--json"));
  assert(verdict.ok && verdict.seed === "7" && verdict.ticks > 100);
});

await check("a profile of the first release goes to the browser and back, whole", async () => {
  const page = await open("");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, ...TO_TRANSFER, "ArrowDown", "Enter")]);
  await chooser.setFiles(released);
  await settled(page);
  await tap(page, "ArrowDown", "Enter");
  await page.waitForFunction(() => localStorage.getItem("twisted-tower/save.ron")?.includes("Storm"));
  await written(page);
  await reload(page);
  nativeIn("back", "import", await downloaded(page, ...TO_TRANSFER, "Enter"));
  // The desktop's own upgrade of the same files is what must come back.
  execFileSync(nativeProgram, ["script", "--out", join(work, "now.png"), "--home", join(work, "upgraded")], { input: `drop ${released}\nwait 60\nDown\nEnter\nwait 2\n` });
  for (const name of ["save.ron", "sections/été/room.ron"]) {
    assert.equal(await readFile(join(work, "back", name), "utf8"), await readFile(join(work, "upgraded", name), "utf8"));
  }
  const settings = await readFile(join(work, "back", "settings.ron"), "utf8");
  assert(["music_percent: 30", "speed_percent: 70", "invincible: true", '["F", "Z", "PadSouth"]'].every((line) => settings.includes(line)));
});

const FAULTS = {
  "a file that is cut short": (page, file) => file.subarray(0, 900),
  "a full localStorage": (page, file) => page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 1000; ) {
      try { localStorage.setItem(`filler ${number++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
  }).then(() => file),
  "a database that fails": (page, file) => page.evaluate(() => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  }).then(() => file),
  "a page that is closed before the database has answered": (page, file) => page.evaluate(() => {
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
  }).then(() => file),
};

/** Returns the page, reloaded, and the save that it had. */
async function importOverAClimb(cause) {
  const page = await open("?seed=7");
  await tap(page, "Escape", "ArrowUp", "Enter");
  const before = await save(page);
  await drop(page, "mine.ttprofile", await cause(page, await readFile(released)));
  await settled(page);
  await tap(page, "ArrowDown", "Enter");
  await settled(page);
  await reload(page);
  return [page, before];
}

await check("an import keeps the profile that it replaces", async () => {
  const [page] = await importOverAClimb((_, file) => file);
  assert.match(await save(page), /Storm/);
  assert.deepEqual(await inDatabase(page), ["history/climbs.jsonl", "kept/before-import-1.ttprofile"]);
});

for (const [fault, cause] of Object.entries(FAULTS)) {
  await check(`an import that meets ${fault} leaves the old profile as it was`, async () => {
    const [page, before] = await importOverAClimb(cause);
    const ours = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("twisted-tower/")).sort());
    assert.deepEqual([await save(page), ours], [before, ["twisted-tower/save.backup.ron", "twisted-tower/save.ron"]]);
    assert.deepEqual(await inDatabase(page), []);
  });
}

await rm(work, { recursive: true });
