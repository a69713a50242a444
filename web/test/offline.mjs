// It can be installed, and then needs no network.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { check, folder, host, open, save, started } from "./harness.mjs";

await check("it can be installed, plays with its host gone, and takes up a new build whole", async (context) => {
  const first = await open("");
  await first.evaluate(() => navigator.serviceWorker.ready);
  const session = await context.newCDPSession(first);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const { errors, manifest } = await session.send("Page.getAppManifest");
  // Every profile of a test is incognito.
  assert.deepEqual([errors, installabilityErrors.filter((it) => it.errorId !== "in-incognito"), manifest.icons.length], [[], [], 2]);
  await first.close();

  host.isDown = true;
  const page = await open("?seed=7");
  assert.match(await save(page), /seed: "7"/);
  host.isDown = false;

  const [worker, html] = await Promise.all(["offline.js", "index.html"].map((name) => readFile(join(folder, name), "utf8")));
  host.replaced = { "offline.js": worker.replace('= ["', '= ["next '), "index.html": html.replace("<title>", "<title>Next ") };
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await page.reload();
  await started(page);
  assert.deepEqual([await page.title(), (await page.evaluate(() => caches.keys())).length], ["Next Twisted Tower", 1]);
  host.replaced = {};
}, { serviceWorkers: "allow" });
