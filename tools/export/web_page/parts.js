// Holds the packs that a first visit can start without, until the app takes them.
"use strict";

const parts = (() => {
  const FIRST_RETRY_MS = 2000;
  const arrived = new Map();
  const missing = new Set(Object.keys(PART_SIZES));

  // Those to fetch with the engine: the player's language, or all if they are kept offline anyway.
  function neededAtOnce() {
    if (navigator.serviceWorker?.controller) return [...missing];
    if (LANGUAGE === "en") return [];
    return ["ja", "zh"].includes(LANGUAGE) ? ["catalogues", "fonts"] : ["catalogues"];
  }

  function keep(part, bytes) {
    missing.delete(part);
    arrived.set(part, bytes);
    dispatchEvent(new Event("partfetched"));
  }

  const nextChance = (pause) => new Promise((resolve) => {
    setTimeout(resolve, pause);
    addEventListener("online", resolve, { once: true });
  });

  // Ends after one try of each. A part that failed is tried again, less and less often.
  function fetchRest() {
    const attempt = async (part, pause) => {
      try {
        const name = `${part}.pck`;
        keep(part, (await downloadAll({ [name]: PART_SIZES[part] })).get(name));
      } catch {
        nextChance(pause).then(() => attempt(part, pause * 2));
      }
    };
    return Promise.all([...missing].map((part) => attempt(part, FIRST_RETRY_MS)));
  }

  function take(part) {
    const bytes = arrived.get(part) ?? null;
    arrived.delete(part);
    return bytes;
  }

  return { neededAtOnce, keep, fetchRest, take };
})();
window.quintetParts = parts;
