// Saves and settings in localStorage, for src/store/browser.rs.
"use strict";

const bytesAt = (at, length) => new Uint8Array(wasm_memory.buffer, at, length);
const textAt = (at, length) => new TextDecoder().decode(bytesAt(at, length));

/** Copies text into the game if it fits, and returns its length in bytes. */
function copyText(text, into, room) {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= room) bytesAt(into, room).set(bytes);
  return bytes.length;
}

const [MISSING, REFUSED] = [-1, -2];
const guarded = (work) => (...values) => {
  try { return work(...values) ?? 0; } catch { return REFUSED; }
};

function storageImports() {
  return {
    storage_read: guarded((key, keyLength, into, room) => {
      const item = localStorage.getItem(textAt(key, keyLength));
      return item === null ? MISSING : copyText(item, into, room);
    }),
    storage_write: guarded((key, keyLength, at, length) => localStorage.setItem(textAt(key, keyLength), textAt(at, length))),
    storage_remove: guarded((key, keyLength) => localStorage.removeItem(textAt(key, keyLength))),
  };
}
