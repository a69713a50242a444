// Pads, for src/input/browser.rs.
"use strict";

const [NO_PAD, STANDARD_BUTTONS] = [-1, 16];
const allPads = () => (document.featurePolicy?.allowsFeature("gamepad") === false ? [] : navigator.getGamepads?.() ?? []);
/** By slot. A pad with a layout of its own may be a throttle or a wheel, whose switches rest on. */
const oddPads = new Map();

function oddPad(slot, down) {
  if (!oddPads.has(slot)) oddPads.set(slot, { neverUp: down, hasMoved: [] });
  return oddPads.get(slot);
}

const padImports = {
  pad_buttons(slot) {
    const pad = allPads()[slot];
    if (!pad) return oddPads.delete(slot), NO_PAD;
    let down = pad.buttons.slice(0, STANDARD_BUTTONS).reduce((bits, button, bit) => bits | (button.pressed << bit), 0);
    if (pad.mapping !== "standard") down &= ~(oddPad(slot, down).neverUp &= down);
    if (down) dispatchEvent(new Event("padpress"));
    return down;
  },
  pad_tilt(slot, axis) {
    const [tilt, odd] = [allPads()[slot]?.axes[axis] ?? NaN, oddPads.get(slot)];
    // Until an axis has been heard from, a browser gives 0, which is not where a throttle rests.
    return !odd || (odd.hasMoved[axis] ||= tilt !== 0) ? tilt : NaN;
  },
};
