// Pads, as the Gamepad API reports them.
import assert from "node:assert/strict";
import { check, open, paused, save, settled, tap, tick, wayWalked } from "./harness.mjs";

const pad = (mapping, axes, ...down) => ({ mapping, axes, buttons: Array.from({ length: 40 }, (_, at) => ({ pressed: down.includes(at) })) });
/** Each state is a list of pads, and lasts six frames. */
const plug = (page, ...states) => page.evaluate(async (states) => {
  for (pads of states) for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}, states);

await check("a throttle at rest does not walk the hero, or hinder a pad beside it", async () => {
  const page = await paused();
  // A browser gives 0 until it has heard from an axis. This one has switches that are on, too.
  const [unheard, throttle, idle] = [pad("", [0, 0], 14, 33), pad("", [-1, -1], 14, 33), pad("standard", [0, 0])];
  const way = (...states) => wayWalked(page, () => plug(page, ...states));
  assert.equal(await way([unheard], [throttle], [throttle, idle, pad("standard", [-1, 0])]), 0);
  assert.equal(await way([throttle, pad("standard", [1, 0]), idle], [throttle, idle, idle]), 1);
  assert.equal(await way([pad("", [0.01, 0], 14), idle, idle], [pad("", [1, 0], 14), idle, idle], [throttle, idle, idle]), 1);
});

await check("pulling a pad out pauses", async () => {
  const page = await paused();
  const before = tick(await save(page));
  await plug(page, [pad("standard", [0, 0])]);
  await tap(page, "Escape");
  await settled(page);
  await plug(page, [null]);
  assert(tick(await save(page)) > before);
});

await check("a pad starts the sound, or else the page says what will", async (context) => {
  // Whether a pad counts as a touch is the browser's choice, so the test makes it.
  await context.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
        window.sound = this;
      }
      resume = () => window.mayStart && resume.call(this);
    };
  });
  const page = await open("");
  await plug(page, [pad("standard", [0, 0], 13)]);
  await plug(page, [pad("standard", [0, 0])]);
  await page.getByText("For sound, press any key").waitFor();
  await page.evaluate(() => (window.mayStart = true));
  await plug(page, [pad("standard", [0, 0], 13)]);
  await page.waitForFunction(() => sound.state === "running");
  await page.waitForSelector("#silent", { state: "hidden" });
});
