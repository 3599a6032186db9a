// Downloads the engine with a progress bar, starts it, and says why when it cannot.
"use strict";

const STALL_MS = 30000;
const LEFT_FOR_OTHER_TAB = "quintet-left";

// A module whose one function returns a 128-bit constant, which only SIMD has.
const SIMD_MODULE = new Uint8Array([
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // header
  1, 5, 1, 0x60, 0, 1, 0x7b, // types: () -> v128
  3, 2, 1, 0, // functions
  10, 22, 1, 20, 0, 0xfd, 0x0c, ...Array(16).fill(0), 0x0b, // code: v128.const 0
]);

const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);

function whatIsMissing() {
  if (!window.isSecureContext || location.protocol === "file:") return WORDS.insecure;
  if (!window.WebAssembly) return WORDS.noWasm;
  if (!WebAssembly.validate(SIMD_MODULE)) return WORDS.tooOld;
  return document.createElement("canvas").getContext("webgl2") ? null : WORDS.noWebGL;
}

// Only plain words pass, so that a link can't hand the app any other option.
function appArguments() {
  const game = query.get("self-test") || query.get("game") || "";
  const seed = query.get("seed") ?? "";
  return [
    ...(/^[a-z]{1,20}$/.test(game) ? [game] : []),
    ...(/^\d{1,20}$/.test(seed) ? ["--seed", seed] : []),
    ...["self-test", "probe"].filter((flag) => query.has(flag)).map((flag) => `--${flag}`),
  ];
}

function showProgress(share) {
  element("progress").value = share;
  element("cover").style.setProperty("--share", share);
}

// These files, and the parts that the first screen needs.
async function downloadWithParts(others) {
  const early = await parts.neededAtOnce();
  const sizes = Object.fromEntries(early.map((part) => [`${part}.pck`, PART_SIZES[part]]));
  const files = await downloadAll({ ...others, ...sizes }, showProgress);
  for (const part of early) parts.keep(part, files.get(`${part}.pck`));
  return files;
}

// Godot's own progress leaves out the largest files, and it hangs when one of those fails.
async function downloadAll(sizes, onProgress = () => {}) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const abort = new AbortController();
  let received = 0;
  let stall;
  const advance = (bytes) => {
    received += bytes;
    if (total) onProgress(received / total);
    clearTimeout(stall);
    stall = setTimeout(() => abort.abort(), STALL_MS);
  };
  advance(0);
  const names = Object.keys(sizes);
  const files = await Promise.all(names.map((name) => download(name, sizes[name], abort.signal, advance)));
  clearTimeout(stall);
  return new Map(names.map((name, index) => [name, files[index]]));
}

// A file came whole, but is not the one that this page was made with.
class OtherRelease extends Error {}

async function checksumOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

async function download(name, size, signal, advance) {
  const response = await fetch(name, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (filled + part.value.length > size) throw new OtherRelease(`${name} is too long`);
    bytes.set(part.value, filled);
    filled += part.value.length;
    advance(part.value.length);
  }
  if (filled < size) throw new OtherRelease(`${name} is too short`);
  const checksum = PACK_CHECKSUMS[name];
  if (checksum && checksum !== await checksumOf(bytes)) throw new OtherRelease(`${name} has changed`);
  return bytes;
}

function loadScript(name) {
  return new Promise((onload, onerror) => {
    document.body.append(Object.assign(document.createElement("script"), { src: name, onload, onerror }));
  });
}

// A plain Response would copy the engine's tens of megabytes twice.
function responseOf(bytes) {
  const body = new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  return Object.assign(new Response(body), { arrayBuffer: async () => bytes.buffer });
}

async function startEngine(files) {
  const fetchOnline = window.fetch;
  window.fetch = (name, options) =>
    files.has(name) ? Promise.resolve(responseOf(files.get(name))) : fetchOnline(name, options);
  const crashed = new Promise((_, reject) => addEventListener("unhandledrejection", (event) => reject(event.reason)));
  const engine = new Engine({ ...GODOT_CONFIG, args: ["--", ...appArguments()], onExit });
  try {
    await Promise.race([engine.startGame(), crashed]);
  } finally {
    window.fetch = fetchOnline;
    // Freed now, since WebKit may not collect an idle page's garbage for minutes.
    for (const [name, bytes] of files) if (name.endsWith(".wasm")) bytes.buffer.transfer?.(0);
    files.clear();
  }
}

// The app tells the player when there is no storage at all. A later failure shows only here.
function showStorageTrouble(error) {
  const message = !error ? "" : error.name === "QuotaExceededError" ? WORDS.full : WORDS.notStored;
  const warning = element("not-saved");
  if (warning.textContent === message) return; // the player may have tapped it away
  warning.textContent = message;
  warning.hidden = !message;
}

function onExit(status) {
  saves.stop();
  console.log(`EXIT ${status}`);
  halt(WORDS.closed, WORDS.play);
}

// Each tab writes all of its files over the stored ones, so two at once would lose moves.
function becomeTheOnlyTab() {
  const leave = () => {
    saves.stop();
    sessionStorage.setItem(LEFT_FOR_OTHER_TAB, "yes");
    location.reload();
  };
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve());
    if (!navigator.locks) return resolve();
    navigator.locks.request("quintet", { steal: true }, hold)
      .catch((error) => (error.name === "AbortError" ? leave() : resolve()));
  });
}

function wasLeftForOtherTab() {
  try {
    const wasLeft = sessionStorage.getItem(LEFT_FOR_OTHER_TAB) !== null;
    sessionStorage.removeItem(LEFT_FOR_OTHER_TAB);
    return wasLeft;
  } catch {
    return false; // storage is turned off
  }
}

function sayReadyOffline() {
  element("offline").textContent = WORDS.offline;
  element("offline").classList.add("shown");
}

async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  if (!registration.active) navigator.serviceWorker.ready.then(sayReadyOffline);
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  await registration.update();
}

// A redirect to another origin drops the token, and the 401 would look like a deleted player.
function forbidServerRedirects() {
  const plainFetch = window.fetch;
  window.fetch = (address, options) =>
    plainFetch(address, /^https?:.*\/v1\//.test(address) ? { ...options, redirect: "error" } : options);
}

function forbidZooming() {
  const prevent = (event) => event.preventDefault();
  addEventListener("gesturestart", prevent); // Safari ignores user-scalable=no
  addEventListener("wheel", (event) => event.ctrlKey && prevent(event), { passive: false });
}

async function main() {
  const missing = whatIsMissing();
  if (missing) return halt(missing);
  if (wasLeftForOtherTab()) return halt(WORDS.elsewhere, WORDS.playHere);
  forbidZooming();
  forbidServerRedirects();
  saves.onTrouble(showStorageTrouble);
  let failure = WORDS.download;
  try {
    const [files] = await Promise.all([downloadWithParts(DOWNLOAD_SIZES), loadScript(`${GODOT_CONFIG.executable}.js`)]);
    await becomeTheOnlyTab();
    await downloadWithParts({}); // another tab may have saved a round meanwhile
    failure = WORDS.start;
    element("doing").textContent = WORDS.starting;
    element("canvas").addEventListener("webglcontextlost", (event) => {
      event.stopImmediatePropagation(); // Godot would raise an alert box
      halt(WORDS.graphicsLost, WORDS.play);
    });
    await startEngine(files);
  } catch (error) {
    console.error(error);
    return halt(failure);
  }
  element("cover").classList.add("lifted");
  saves.askToKeep().catch(() => (saves.mayBeErased = true));
  await parts.fetchRest();
  const keep = () => keepForOffline().catch((error) => console.info(`No offline copy was made: ${error}`));
  keep();
  addEventListener("partfetched", keep); // what held a part up will have stopped the copy too
}

main();
