// Keeps whole releases for offline play, a cache each. Saves are in IndexedDB, and not its business.
// A page is served from one release to its end. The next page load moves on to the newest.
"use strict";

const CHECKSUMS = $CHECKSUMS;
const PAGE = "index.html";
const FAMILY = `quintet ${registration.scope} `;

// One wrong or missing file fails the install, so a half-uploaded release replaces nothing.
async function install() {
  const release = FAMILY + Date.now();
  const cache = await caches.open(release);
  try {
    const others = Object.keys(CHECKSUMS).filter((name) => name !== PAGE);
    for (const name of others) await keep(cache, name, CHECKSUMS[name]); // in turn, to need less memory
    await keep(cache, PAGE, ""); // last, as the mark of a whole release
  } catch (error) {
    await caches.delete(release);
    throw error;
  }
  await skipWaiting();
}

// Some hosts add to a page, so its own checksum can't be checked.
const namesOurPacks = (page) =>
  Object.entries(CHECKSUMS).every(([name, checksum]) => !name.endsWith(".pck") || page.includes(checksum));

async function keep(cache, name, integrity) {
  const response = await fetch(name, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  if (name === PAGE && !namesOurPacks(await response.clone().text())) throw new Error(`${name} is another release's`);
  // A copy, since a reply that was redirected can't answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  // Others go in as they are: WebKit would hold on to the memory that copying takes.
  await cache.put(name, response.redirected ? new Response(response.body, { headers }) : response);
}

async function answer(request, name) {
  const releases = (await caches.keys()).filter((key) => key.startsWith(FAMILY)); // oldest first
  const isWhole = await Promise.all(releases.map((cacheName) => caches.match(PAGE, { cacheName })));
  const isNewPage = request.mode === "navigate" && name === PAGE;
  const chosen = isNewPage ? isWhole.map(Boolean).lastIndexOf(true) : isWhole.findIndex(Boolean);
  if (chosen < 0) return fetch(request);
  await Promise.all(releases.slice(0, chosen).map((older) => caches.delete(older)));
  return (await caches.match(name, { cacheName: releases[chosen] })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(registration.scope.length) || PAGE;
  const isOurs = address.startsWith(registration.scope) && !name.includes("/");
  if (isOurs && event.request.method === "GET") event.respondWith(answer(event.request, name));
});
