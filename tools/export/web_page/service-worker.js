// Keeps one whole release for offline play. Saves are in IndexedDB, which this never touches.
"use strict";

const RELEASE = "$RELEASE";
const CHECKSUMS = $CHECKSUMS;
const PAGE = "index.html";
const FAMILY = `quintet ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

// One wrong or missing file fails the install, so a half-uploaded release replaces nothing.
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(CHECKSUMS).map(async ([name, checksum]) => {
    // Some hosts add to a page, or redirect it, and a redirected reply can't answer a navigation.
    const response = await fetch(name, { cache: "no-cache", integrity: name === PAGE ? "" : checksum });
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(name, new Response(response.body, { headers }));
  }));
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases().then(() => clients.claim())));
addEventListener("message", (event) => event.data === "take-over" && skipWaiting());
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(registration.scope.length) || PAGE;
  if (event.request.method === "GET" && address.startsWith(registration.scope) && Object.hasOwn(CHECKSUMS, name)) {
    event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
