// Caches every file that has been fetched, and serves it without contacting the server, which may be down or stalled.
// The build prepends BUILD_HASH and the output of constants.mjs.

// Cache storage is shared by the whole origin, which can have several copies of Cagewise. The first
// release deletes every cache that starts with `cagewise-`, so this prefix must not.
const CACHE_PREFIX = `cagewise ${registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + BUILD_HASH;
const resolveUrl = (path) => new URL(path, registration.scope).href;
const resolveFontUrl = (name) => resolveUrl(`fonts/${name}.bin`);
const PROGRAM_URLS = ["./", "host.js", "cagewise.js", "cagewise.bin", "icon.png"].map(resolveUrl);
const FONT_URLS = ALL_FONTS.map(resolveFontUrl);

// A captive portal can answer any request with status 200.
function isExpectedResponse(url, response) {
  const isHtml = response.headers.get("Content-Type")?.includes("text/html") ?? false;
  return response.ok && isHtml === (url === registration.scope);
}

// A new version activates only once it has cached every file that the previous version had.
async function installVersion() {
  const urls = new Set([...PROGRAM_URLS, ...FIRST_FONTS.map(resolveFontUrl)]);
  for (const url of FONT_URLS) if (await caches.match(url)) urls.add(url);
  const cache = await caches.open(CACHE_NAME);
  await Promise.all([...urls].map(async (url) => {
    const response = await fetch(url, { cache: "no-cache" });
    if (!isExpectedResponse(url, response)) throw new Error(`${url}: unexpected response, HTTP ${response.status}`);
    await cache.put(url, response);
  }));
  await skipWaiting();
}

async function deleteOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
    if (name.startsWith("cagewise-")) {
      // The first release's caches can hold the files of other copies too.
      const cache = await caches.open(name);
      await Promise.all([...PROGRAM_URLS, ...FONT_URLS].map((url) => cache.delete(url)));
    }
  }
  await clients.claim();
}

async function fetchThroughCache(url) {
  const cache = await caches.open(CACHE_NAME);
  const cached = await cache.match(url);
  if (cached) return cached;
  const response = await fetch(url, { cache: "no-cache" });
  // Not awaited, so that the page sees the download's progress. A full cache must not fail it.
  if (isExpectedResponse(url, response)) cache.put(url, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(installVersion()));
addEventListener("activate", (event) => event.waitUntil(deleteOldVersions()));
addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (PROGRAM_URLS.includes(url) || FONT_URLS.includes(url)) event.respondWith(fetchThroughCache(url));
});
