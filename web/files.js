// Files, for src/store/files/browser.rs: in localStorage or the database, dropped on the page, or downloaded.
"use strict";

const FILE_KEYS = "twisted-tower/files/";
/** About half of what a browser gives a site, so that the saves always have room. */
const MOST_KEPT_BYTES = 2_500_000;
/** A little over what the game takes of one export or folder, so that it sees what is too much and says so. */
const [MOST_DROPPED_BYTES, MOST_DROPPED_FILES] = [(256 << 20) + 1, 10_001];
/** What is read of a folder: sections, and the files of Tiled and LDtk. */
const ROOM_FILES = /\.(ron|tmx|ts[xj]|t[xj]|ldtkl?)$/i;

/** By path. They last until the next drop. */
let droppedFiles = new Map();
let [droppedPaths, drops] = [[], 0];

const keptPaths = () => Object.keys(localStorage).filter((key) => key.startsWith(FILE_KEYS)).map((key) => key.slice(FILE_KEYS.length));

function keepFile(path, bytes) {
  const others = keptPaths().filter((other) => other !== path);
  const size = others.reduce((sum, other) => sum + localStorage.getItem(FILE_KEYS + other).length, bytes.length);
  if (size > MOST_KEPT_BYTES) throw new RangeError("full");
  localStorage.setItem(FILE_KEYS + path, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function downloadFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `files` are pairs of a path and a Blob. The program is told of those at the top, and of the folders there. */
async function handOver(files, tops = files.map(([path]) => path.split("/")[0])) {
  const [folder, read] = [`dropped/${++drops}/`, new Map()];
  let left = MOST_DROPPED_BYTES;
  for (const [path, file] of files.filter(([path]) => !path.includes("/") || ROOM_FILES.test(path)).slice(0, MOST_DROPPED_FILES)) {
    // One that cannot be read is missing, and the program says so.
    const bytes = await file.slice(0, left).arrayBuffer().catch(() => null);
    if (bytes) read.set(folder + path, new Uint8Array(bytes));
    left -= bytes?.byteLength ?? 0;
  }
  // So that a folder with no rooms is still a folder.
  for (const top of tops) if (!files.some(([path]) => path === top)) read.set(`${folder}${top}/.folder`, new Uint8Array());
  [droppedFiles, droppedPaths] = [read, [...new Set(tops)].map((top) => folder + top)];
}

async function collect(entry, files) {
  if (files.length >= MOST_DROPPED_FILES) return;
  if (entry.isFile) {
    const path = entry.fullPath.slice(1);
    if (!path.includes("/") || ROOM_FILES.test(path)) await new Promise((done) => entry.file((file) => done(files.push([path, file])), done));
    return;
  }
  const reader = entry.createReader();
  for (let some; (some = await new Promise((done) => reader.readEntries(done, () => done([])))).length; ) {
    for (const inner of some) await collect(inner, files);
  }
}

function listenToDrops() {
  // In place of gl.js's, which takes no folder, and garbles a name with an accent.
  window.ondrop = async (event) => {
    event.preventDefault();
    const { items, files: plain } = event.dataTransfer;
    const [entries, files] = [[...items].map((item) => item.webkitGetAsEntry()).filter(Boolean), []];
    if (!entries.length) return handOver([...plain].map((file) => [file.name, file]));
    for (const entry of entries) await collect(entry, files);
    await handOver(files, entries.map((entry) => entry.name));
  };
}

function fileImports() {
  const list = (paths) => paths.map((path) => `${path}\0`).join("");
  return {
    file_read: guarded((at, length, into, room) => {
      const path = textAt(at, length);
      if (droppedFiles.has(path)) return copyBytes(droppedFiles.get(path), into, room);
      if (databaseFiles.has(path)) return copyBytes(databaseFiles.get(path), into, room);
      const item = localStorage.getItem(FILE_KEYS + path);
      if (item === null) return MISSING;
      return item.length > room ? item.length : copyBytes(Uint8Array.from(item, (letter) => letter.charCodeAt(0)), into, room);
    }),
    file_list: guarded((at, length, into, room) => {
      const folder = `${textAt(at, length)}/`;
      const paths = folder.startsWith("dropped/") ? [...droppedFiles.keys()] : [...keptPaths(), ...databaseFiles.keys()];
      return copyText(list(paths.filter((path) => path.startsWith(folder))), into, room);
    }),
    file_write: guarded((pathAt, pathLength, at, length) => {
      const [path, bytes] = [textAt(pathAt, pathLength), bytesAt(at, length)];
      if (path.startsWith("downloads/")) downloadFile(path.slice("downloads/".length), bytes);
      else if (IN_DATABASE.test(path)) keepInDatabase(path, bytes);
      else keepFile(path, bytes);
    }),
    file_remove: guarded((at, length) => {
      const path = textAt(at, length);
      if (IN_DATABASE.test(path)) keepInDatabase(path, null);
      else localStorage.removeItem(FILE_KEYS + path);
    }),
    file_dropped(_at, _length, into, room) {
      const length = copyText(list(droppedPaths), into, room);
      if (length <= room) droppedPaths = [];
      return length;
    },
    file_choose(isFolder) {
      // One that is not in the page may be swept away while its dialog is open.
      const input = Object.assign(document.querySelector("#chooser"), { value: "", webkitdirectory: Boolean(isFolder) });
      input.onchange = () => handOver([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
      input.click();
    },
  };
}
