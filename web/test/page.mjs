// What a browser does to a page unasked.
import assert from "node:assert/strict";
import { join } from "node:path";
import { check, feet, folder, frames, hold, open, paused, save, settled, spyOn, started, store, tap, tick } from "./harness.mjs";

await check("a mouse button that is let go off the page, or over a menu, is not held", async () => {
  const page = await open("?seed=7");
  const released = await spyOn(page, "mouse_up");
  const buttons = async () => (await released()).map((call) => call[2]);
  await page.addStyleTag({ content: "canvas { width: 50% }" });
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(800, 100);
  await page.mouse.up();
  assert.deepEqual(await buttons(), [0]);
  await page.mouse.move(100, 100);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(110, 100);
  assert.deepEqual(await buttons(), []);
  await page.evaluate(() => canvas.dispatchEvent(new MouseEvent("mousemove", { buttons: 0 })));
  assert.deepEqual(await buttons(), [1]);
});

await check("lost graphics stop and save the climb, and it comes back with them", async () => {
  const page = await paused();
  const before = await save(page);
  await tap(page, "Escape");
  await settled(page);
  await hold(page, "ArrowRight");
  await page.evaluate(() => (window.graphics = gl.getExtension("WEBGL_lose_context")).loseContext());
  await page.getByText("has taken the graphics away").waitFor();
  await page.screenshot({ path: join(folder, "..", "web-lost.png") });
  const [saved, drawn] = [await save(page), await spyOn(page, "frame")];
  assert(feet(saved)[0] > feet(before)[0]);
  await frames(page, 5);
  assert.deepEqual(await drawn(), []);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => graphics.restoreContext())]);
  await started(page);
  assert.deepEqual(feet(await save(page)), feet(saved));
  await tap(page, "Enter", "Enter", "Space", "Escape");
  assert(tick(await save(page)) > tick(saved));
});

await check("full screen is reported as it is, when it is refused, granted and ended", async (context) => {
  await store("settings.ron", "(full_screen: true)");
  // As a browser does before the first key or click.
  await context.addInitScript(() => (document.addEventListener("DOMContentLoaded", () => {
    document.documentElement.requestFullscreen = () => Promise.reject(new TypeError("refused"));
  })));
  const page = await open("");
  const isOn = () => page.evaluate(() => importObject.env.page_is_full_screen());
  assert(!(await isOn()));
  await page.evaluate(() => delete document.documentElement.requestFullscreen);
  await page.evaluate(() => importObject.env.sapp_set_fullscreen(true));
  assert(await isOn());
  await page.evaluate(() => document.exitFullscreen());
  assert(!(await isOn()));
});
