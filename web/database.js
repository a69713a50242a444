// The history and kept profiles, which are too large for localStorage. The game reads and writes a copy
// in memory, and IndexedDB follows it. Only the tab that has the lock writes.
"use strict";

const IN_DATABASE = /^(history|kept)\//;
const DATABASE_STORE = "files";

/** By path. */
let databaseFiles = new Map();
/** The paths that IndexedDB has yet to be told of. */
const unwritten = new Set();
let [database, writing, hasFailed] = [null, 0, false];

const outcomeOf = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** Again on getting the lock, since its last holder may have written. If it fails, every write is refused. */
async function readDatabase() {
  try {
    const opening = indexedDB.open("twisted-tower");
    opening.onupgradeneeded = () => opening.result.createObjectStore(DATABASE_STORE);
    const opened = await outcomeOf(opening);
    const store = opened.transaction(DATABASE_STORE).objectStore(DATABASE_STORE);
    const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(outcomeOf));
    database?.close();
    [database, databaseFiles] = [opened, new Map(paths.map((path, index) => [path, contents[index]]))];
  } catch {
    database = null;
  }
}

/** With no bytes, it is removed. */
function keepInDatabase(path, bytes) {
  if (!bytes && !databaseFiles.has(path)) return;
  if (!database) throw new Error("there is no database");
  if (bytes) databaseFiles.set(path, bytes.slice());
  else databaseFiles.delete(path);
  unwritten.add(path);
  queueMicrotask(writeDatabase);
}

/** All that one frame has changed is one transaction. What fails is tried again. */
function writeDatabase() {
  const paths = [...unwritten];
  if (!paths.length) return;
  unwritten.clear();
  writing++;
  const end = (isDone) => {
    writing--;
    hasFailed ||= !isDone;
    if (!isDone) for (const path of paths) unwritten.add(path);
  };
  let transaction;
  try {
    transaction = database.transaction(DATABASE_STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(DATABASE_STORE);
    for (const path of paths) databaseFiles.has(path) ? store.put(databaseFiles.get(path), path) : store.delete(path);
    Object.assign(transaction, { oncomplete: () => end(true), onabort: () => end(false) });
    // Or it would wait for a turn that a closing page never gets.
    transaction.commit?.();
  } catch {
    transaction?.abort();
    end(false);
  }
}

const databaseImports = {
  database_pending() {
    if (!hasFailed) return writing + unwritten.size;
    hasFailed = false;
    queueMicrotask(writeDatabase);
    return REFUSED;
  },
};
