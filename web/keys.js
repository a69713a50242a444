// The keyboard, for src/input/browser.rs. It takes the place of gl.js's handlers, which give wrong
// codes for some keys, never report Cmd, and type what a US keyboard has at a key's place.
"use strict";

/** miniquad's codes for the keys that gl.js gets wrong, or does not know. */
const MENDED_KEYS = { Quote: 39, Slash: 47, MetaLeft: 343, MetaRight: 347 };
/** miniquad has no code for these, so the game asks after them. In the order of its `EXTRA_KEYS`. */
const EXTRA_KEYS = ["Backquote", "IntlBackslash"];
/** With these a browser would scroll, go back, or move the focus. */
const BROWSERS_KEYS = /^(Space|Arrow.*|Backspace|Tab|F\d|F10)$/;
/** Far more than any field takes, or any room's share code. */
const LONGEST_PASTE = 100_000;

const keysDown = new Set();
let extraKeysPressed = 0;
/** What is printed on each key: as the browser says, and as seen from the keys that were pressed. */
let [layoutMap, seenLabels] = [new Map(), new Map()];

const keyImports = {
  extra_keys_down: () => EXTRA_KEYS.reduce((bits, code, bit) => bits | (keysDown.has(code) << bit), 0),
  extra_keys_pressed() {
    const bits = extraKeysPressed;
    extraKeysPressed = 0;
    return bits;
  },
  key_letter(at, length) {
    const code = textAt(at, length);
    return (layoutMap.get(code) ?? seenLabels.get(code))?.codePointAt(0) ?? 0;
  },
};

const miniquadCode = (code) => MENDED_KEYS[code] ?? into_sapp_keycode(code) ?? 0;
const modifiersOf = (event) => event.shiftKey | (event.ctrlKey << 1) | (event.altKey << 2) | (event.metaKey << 3);
/** Other keys have names, such as "Enter" and "Dead". */
const isLetter = (key) => [...key].length === 1;

/** AltGr, which types, may be reported as Ctrl and Alt together. A Mac's Alt types too. */
function isShortcut({ metaKey, ctrlKey, altKey }) {
  return metaKey || (ctrlKey ? !altKey : altKey && !navigator.platform.startsWith("Mac"));
}

/** Only Chromium has one, and not over plain HTTP or in another site's frame. */
function askForLayout() {
  navigator.keyboard?.getLayoutMap?.().then((map) => (layoutMap = map), () => {});
}

function learnLabel(event) {
  if (!isLetter(event.key) || modifiersOf(event) || ["AltGraph", "CapsLock"].some((key) => event.getModifierState(key))) return;
  if (seenLabels.get(event.code) === event.key) return;
  // The player has changed layouts, so the other labels are stale too.
  if (seenLabels.has(event.code)) seenLabels.clear();
  seenLabels.set(event.code, event.key);
  askForLayout();
}

function releaseKey(code, modifiers = 0) {
  if (keysDown.delete(code) && !EXTRA_KEYS.includes(code)) wasm_exports.key_up(miniquadCode(code), modifiers);
}

/** A key that is let go over one of the browser's menus is never reported. */
function releaseLostShift(event) {
  if (!event.shiftKey) for (const code of ["ShiftLeft", "ShiftRight"]) releaseKey(code);
}

function typePasted(text) {
  for (const letter of text) wasm_exports.key_press(letter.codePointAt(0));
}

/** For a program that asks for the clipboard when it sees Ctrl+V. */
function keepPasted(text) {
  const bytes = new TextEncoder().encode(text);
  const at = wasm_exports.allocate_vec_u8(bytes.length);
  bytesAt(at, bytes.length).set(bytes);
  wasm_exports.on_clipboard_paste(at, bytes.length);
}

function listenToKeys(takePasted) {
  let followsDeadKey = false;
  canvas.onkeypress = null;
  canvas.onkeydown = (event) => {
    const types = isLetter(event.key) && !isShortcut(event);
    // Firefox would search the page for a letter.
    if (types || BROWSERS_KEYS.test(event.code)) event.preventDefault();
    if (!event.code.startsWith("Shift")) releaseLostShift(event);
    // After an accent, a key gives another letter than its own.
    if (!followsDeadKey) learnLabel(event);
    followsDeadKey = event.key === "Dead";
    keysDown.add(event.code);
    const extra = EXTRA_KEYS.indexOf(event.code);
    if (extra < 0) wasm_exports.key_down(miniquadCode(event.code), modifiersOf(event), event.repeat);
    else if (!event.repeat) extraKeysPressed |= 1 << extra;
    if (types) wasm_exports.key_press(event.key.codePointAt(0));
  };
  canvas.onkeyup = (event) => {
    // macOS reports no key that is let go while Cmd is held.
    for (const code of event.key === "Meta" ? [...keysDown] : [event.code]) releaseKey(code, modifiersOf(event));
  };
  // Kept from gl.js, so that it works by any shortcut, on any layout.
  const paste = (event) => {
    event.stopImmediatePropagation();
    event.preventDefault();
    takePasted(event.clipboardData.getData("text").slice(0, LONGEST_PASTE));
  };
  addEventListener("paste", paste, { capture: true });
  addEventListener("blur", () => keysDown.forEach((code) => releaseKey(code)));
  addEventListener("focus", askForLayout);
  askForLayout();
}
