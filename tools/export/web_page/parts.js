// Holds the packs that a first visit can start without, until the app takes them.
"use strict";

const parts = (() => {
  const FIRST_RETRY_MS = 2000;
  const FAILED = -1;
  const arrived = new Map();
  const missing = new Set(Object.keys(PART_SIZES));
  const shares = new Map(); // how much of a part has come, or FAILED
  const wakers = new Map(); // each ends the pause before its part's next try
  const outdated = new Set(); // the server has another release's

  // Saves are checked against their game's rules as the app starts, so they need the games.
  async function mayHaveSaves() {
    try {
      return (await indexedDB.databases()).some(({ name }) => name === "/userfs");
    } catch {
      return true;
    }
  }

  // Those to fetch with the engine: what the first screen needs, or all if they are kept offline.
  async function neededAtOnce() {
    if (navigator.serviceWorker?.controller) return [...missing];
    const isNeeded = {
      games: Boolean(location.hash) || query.has("game") || query.has("self-test") || await mayHaveSaves(),
      catalogues: LANGUAGE !== "en",
      fonts: ["ja", "zh"].includes(LANGUAGE),
    };
    return [...missing].filter((part) => isNeeded[part]);
  }

  function keep(part, bytes) {
    missing.delete(part);
    arrived.set(part, bytes);
    dispatchEvent(new Event("partfetched"));
  }

  const nextChance = (part, pause) => new Promise((resolve) => {
    setTimeout(resolve, pause);
    wakers.set(part, resolve);
    addEventListener("online", resolve, { once: true });
  });

  // Ends after one try. A part that failed is tried again, less and less often.
  async function attempt(part, pause = FIRST_RETRY_MS) {
    const name = `${part}.pck`;
    try {
      const files = await downloadAll({ [name]: PART_SIZES[part] }, (share) => shares.set(part, share));
      keep(part, files.get(name));
    } catch (error) {
      shares.set(part, FAILED);
      outdated[error instanceof OtherRelease ? "add" : "delete"](part);
      nextChance(part, pause).then(() => attempt(part, pause * 2));
    }
  }

  // The games get the line to themselves, since the player may be waiting for them.
  async function fetchRest() {
    const others = [...missing].filter((part) => part !== "games");
    if (missing.has("games")) await attempt("games");
    await Promise.all(others.map((part) => attempt(part)));
  }

  function take(part) {
    const bytes = arrived.get(part) ?? null;
    arrived.delete(part);
    return bytes;
  }

  const progress = (part) => shares.get(part) ?? 0;
  const hurry = (part) => wakers.get(part)?.();
  // After an update, only the new page can use the new part.
  const retry = (part) => (outdated.has(part) ? location.reload() : hurry(part));

  return { neededAtOnce, keep, fetchRest, take, progress, hurry, retry };
})();
window.quintetParts = parts;
