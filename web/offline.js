// The service worker. It keeps one whole build, so that the game starts with no network and never mixes two.
// web/build puts BUILD, a checksum, and FILES in front of this.

const CACHE_PREFIX = `twisted-tower ${registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser refuses such an answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
