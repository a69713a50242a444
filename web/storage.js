// Saves and settings in localStorage, for src/store/browser.rs.
"use strict";

const bytesAt = (at, length) => new Uint8Array(wasm_memory.buffer, at, length);
const textAt = (at, length) => new TextDecoder().decode(bytesAt(at, length));

/** Copies them into the game if they fit, and returns their number. */
function copyBytes(bytes, into, room) {
  if (bytes.length <= room) bytesAt(into, room).set(bytes);
  return bytes.length;
}

const copyText = (text, into, room) => copyBytes(new TextEncoder().encode(text), into, room);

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
