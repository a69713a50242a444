// Plays the web build in headless Chromium: node web/test.mjs FOLDER NATIVE_PROGRAM [PART OF A CHECK'S NAME]
import { finish } from "./test/harness.mjs";

try {
  for (const checks of ["play", "saves", "keys", "pads", "page", "editor", "packs", "touch", "profiles", "offline"]) await import(`./test/${checks}.mjs`);
} finally {
  await finish();
}
