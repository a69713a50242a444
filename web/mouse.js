// Lets go of the mouse buttons whose release gl.js would miss.
"use strict";

/** Each button's bit in a MouseEvent's `buttons`. */
const MOUSE_BITS = [1, 4, 2];

function listenToMouse() {
  const held = new Set();
  // So that the canvas hears of a release outside the window, or outside its frame in another site.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("mousedown", (event) => held.add(event.button));
  canvas.addEventListener("mouseup", (event) => held.delete(event.button));
  canvas.oncontextmenu = (event) => event.preventDefault();
  // Firefox opens its menu on Shift + right-click whatever a page says, and the menu gets the releases.
  canvas.addEventListener("mousemove", (event) => {
    releaseLostShift(event);
    const { x, y } = mouse_relative_position(event.clientX, event.clientY);
    for (const button of held) {
      if (event.buttons & MOUSE_BITS[button]) continue;
      held.delete(button);
      wasm_exports.mouse_up(x, y, into_sapp_mousebutton(button));
    }
  });
}
