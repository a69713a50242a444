// Packs in the game's page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, rm, copyFile } from "node:fs/promises";
import { join } from "node:path";
import { check, drop, folder, keptFiles, native, open, save, settled, tap } from "./harness.mjs";

const [rooms, zip] = ["Zoë's rooms", "Zoë's rooms.zip"].map((name) => join(folder, "..", name));
await rm(zip, { force: true });
await mkdir(join(rooms, "halls"), { recursive: true });
await copyFile(new URL("../../tests/formats/section-v2.ron", import.meta.url), join(rooms, "halls", "ÉTÉ.RON"));
execFileSync("zip", ["-qr", "Zoë's rooms.zip", "Zoë's rooms"], { cwd: join(folder, "..") });

const nativeRows = (...flags) => JSON.parse(native("map", "--seed", "7", "--format", "json", ...flags)).rows.map((row) => row.replaceAll("+", "#"));

async function rowsOfSeed7() {
  const text = await save(await open("?seed=7"));
  return JSON.parse(text.match(/terrain: (\[[^\]]*?),?\s*\]/)[1] + "]");
}

await check("a dropped zip is kept, and gives the floor that the native build gives with it", async () => {
  const page = await open("");
  await drop(page, "cut.zip", (await readFile(zip)).subarray(0, 200));
  assert.deepEqual(await keptFiles(page), {});
  await tap(page, "Enter");
  await drop(page, "Zoë's rooms.zip", await readFile(zip));
  assert("packs/Zoë's rooms.zip" in (await keptFiles(page)));
  await page.close();
  assert.notDeepEqual(nativeRows("--pack", zip), nativeRows());
  assert.deepEqual(await rowsOfSeed7(), nativeRows("--pack", zip));
});

await check("so does a folder that is chosen at the tower's door", async () => {
  const page = await open("");
  await tap(page, "Enter", "ArrowDown", "ArrowDown", "Enter", "ArrowDown");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Enter")]);
  await chooser.setFiles(rooms);
  await settled(page);
  await page.screenshot({ path: join(folder, "..", "web-packs.png") });
  await page.close();
  assert.deepEqual(await rowsOfSeed7(), nativeRows("--pack", rooms));
});
