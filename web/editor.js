// What only the editor's page needs, for editor/ui/page.rs.
"use strict";

/** As many as editor/core/recovery.rs has. */
const SLOTS = 64;
const SLOT_KEY = "twisted-tower/slot";
/** A page that is being reloaded takes a moment to let go. */
const SLOT_WAIT_MS = 2500;

/** Resolves to whether this tab now has the slot, for as long as it is open. */
function lockSlot(slot, options) {
  return new Promise((resolve) => {
    const hold = (lock) => (resolve(Boolean(lock)), lock && new Promise(() => {}));
    navigator.locks.request(`twisted-tower/recovery/${slot}`, options, hold).catch(() => resolve(false));
  });
}

/** Each tab keeps its unsaved work in a slot of its own: the one that it had, or one that a closed tab left work in. */
async function claimSlot() {
  const own = sessionStorage.getItem(SLOT_KEY);
  const hasWork = (slot) => localStorage.getItem(`${FILE_KEYS}recovery/${slot}.ron`) !== null;
  const slots = [...Array(SLOTS).keys()].sort((one, other) => hasWork(other) - hasWork(one));
  // Plain HTTP has no locks.
  if (!navigator.locks) return Number(own ?? slots[0]);
  if (own !== null && (await lockSlot(own, { signal: AbortSignal.timeout(SLOT_WAIT_MS) }))) return Number(own);
  for (const slot of slots) if (await lockSlot(slot, { ifAvailable: true })) return slot;
  return SLOTS;
}

async function editorImports() {
  // With the storage turned off, the editor says that it cannot keep anything.
  const slot = await claimSlot().then((slot) => (sessionStorage.setItem(SLOT_KEY, slot), slot)).catch(() => 0);
  return {
    editor_slot: () => slot,
    editor_report(title, titleLength, status, statusLength) {
      document.title = `${textAt(title, titleLength)} · Twisted Tower editor`;
      document.querySelector("#status").textContent = textAt(status, statusLength);
    },
    editor_game_address: (into, room) => copyText(new URL("index.html", location).href, into, room),
    editor_open_tab: (at, length) => void window.open(textAt(at, length), "_blank", "noopener"),
    sapp_set_clipboard(at, length) {
      // gl.js answers the page's copy event with this, which is the only way over plain HTTP.
      clipboard = textAt(at, length);
      (navigator.clipboard?.writeText(clipboard) ?? Promise.reject()).catch(() => document.execCommand("copy"));
    },
  };
}

function listenToShortcuts() {
  // Or the browser would save the page, open a file or show its bookmarks.
  canvas.addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && /^[sobazycx]$/i.test(event.key) && event.preventDefault());
}
