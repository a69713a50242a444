// Lets one tab at a time write the saves. The browser frees the lock however its holder ends.
"use strict";

const LOCK_NAME = "twisted-tower";
/** A page that is being reloaded takes a moment to let go. */
const FIRST_WAIT_MS = 2500;

/** Resolves, once no other tab has the lock, to a function that lets it go. */
function webLock() {
  return new Promise((resolve, reject) => navigator.locks.request(LOCK_NAME, () => new Promise(resolve)).catch(reject));
}

/**
 * The same, for plain HTTP, which has no locks. A database is not deleted while any tab has it open,
 * so the tab that makes it anew is the only one.
 */
function databaseLock() {
  return new Promise((resolve, reject) => {
    const name = `${LOCK_NAME}/lock`;
    indexedDB.deleteDatabase(name);
    const opening = indexedDB.open(name);
    let isMaker = false;
    opening.onupgradeneeded = () => (isMaker = true);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const letGo = () => opening.result.close();
      if (!isMaker) letGo();
      resolve(isMaker ? letGo : databaseLock());
    };
  });
}

/** Resolves to the game's import, once it is known whether another tab has the saves. */
async function lockImports() {
  // `letGo` is kept, since a database that nothing refers to is closed.
  let [letGo, isWaiting, hasStarted] = [null, false, false];
  async function claim() {
    if (letGo || isWaiting) return;
    isWaiting = true;
    // Where a browser refuses these, it refuses the storage too, which is what the player must hear.
    const held = await (navigator.locks ? webLock() : databaseLock()).catch(() => () => {});
    await readDatabase();
    [letGo, isWaiting] = [held, false];
    // A tab in the background must not take the saves from one that is being reloaded.
    if (hasStarted && document.hidden) {
      letGo();
      letGo = null;
    }
  }
  await readDatabase();
  await Promise.race([claim(), new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS))]);
  hasStarted = true;
  document.addEventListener("visibilitychange", () => document.hidden || claim());
  return { storage_lock: () => (claim(), letGo !== null) };
}
