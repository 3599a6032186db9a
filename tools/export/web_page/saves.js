// Copies the game's files to IndexedDB. The engine still reads them back by itself at the start.
//
// Emscripten's own copy lists the files, waits for the database, and only then reads them. A file
// that goes in between, as a finished round's does, makes it fail half done. It also keeps using a
// connection that the browser has closed, and never tries again.
"use strict";

const saves = (() => {
  const QUICK_RETRIES_MS = [0, 250, 1000];
  const SLOW_RETRY_MS = 5000;
  const PATIENCE_MS = 15000; // Safari sometimes never answers
  let IDBFS, mount; // `mount` is set only while this tab's files are the player's true ones
  let known; // what is stored. Listing it takes an event for each file, long when frames are slow
  let queue = Promise.resolve();
  let slowRetry;
  let onTrouble = () => {};

  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // For those of Emscripten's functions that call back before they return.
  function resultOf(ask, argument) {
    let result;
    ask(argument, (error, value) => {
      if (error) throw error;
      result = value;
    });
    return result;
  }

  // Lists, reads and writes without a pause, in one transaction: all of a moment's files, or none.
  function writeChanges(stored, resolve, reject) {
    const local = resultOf(IDBFS.getLocalSet, mount).entries;
    const isChanged = (path) => +local[path].timestamp !== +stored.entries[path]?.timestamp;
    const changed = Object.keys(local).filter(isChanged);
    const gone = Object.keys(stored.entries).filter((path) => !local[path]);
    if (!changed.length && !gone.length) return resolve(stored);
    const transaction = stored.db.transaction(IDBFS.DB_STORE_NAME, "readwrite");
    transaction.oncomplete = () => resolve({ db: stored.db, entries: local });
    transaction.onabort = () => reject(transaction.error);
    try {
      const store = transaction.objectStore(IDBFS.DB_STORE_NAME);
      for (const path of changed) store.put(resultOf(IDBFS.loadLocalEntry, path), path);
      for (const path of gone) store.delete(path);
      transaction.commit?.();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  }

  function storeOnce() {
    return new Promise((resolve, reject) => {
      wait(PATIENCE_MS).then(() => reject(new Error("IndexedDB does not answer")));
      const write = (error, stored) => {
        try {
          if (error) reject(error);
          else if (mount) writeChanges(stored, resolve, reject);
          else resolve();
        } catch (thrown) {
          reject(thrown);
        }
      };
      if (known) write(null, known);
      else IDBFS.getRemoteSet(mount, write);
    });
  }

  // Gives the error, if the files are still not stored.
  async function storeWithRetries() {
    clearTimeout(slowRetry);
    for (let tries = 0; mount; tries += 1) {
      try {
        known = await storeOnce();
        onTrouble(null);
        break;
      } catch (thrown) {
        known = null;
        IDBFS.quit(); // closes the connection, so that the next try opens a new one
        if (tries === QUICK_RETRIES_MS.length) {
          const error = thrown ?? new Error("the transaction was aborted");
          slowRetry = setTimeout(store, SLOW_RETRY_MS);
          onTrouble(error);
          return error;
        }
        await wait(QUICK_RETRIES_MS[tries]);
      }
    }
    return null;
  }

  function store() {
    queue = queue.then(storeWithRetries);
    return queue;
  }

  // The engine's script calls this with its file system, and mounts what it gets back.
  function adopt(fileSystem) {
    IDBFS = fileSystem;
    const syncfs = (mounted, isLoading, done) => {
      if (!isLoading) return store().then(done);
      IDBFS.syncfs(mounted, true, (error) => {
        // After a failed load, a copy would put an empty profile in place of the stored one.
        if (error) return done(error);
        mount = mounted;
        IDBFS.getDB(mount.mountpoint, (failure, db) => {
          if (!failure) known = { db, entries: resultOf(IDBFS.getLocalSet, mount).entries };
          done(null);
        });
      });
    };
    return { ...IDBFS, syncfs };
  }

  // The engine stores files in its next frame, and a hidden tab gets none. On the window, this
  // runs after the game's own listener has saved.
  addEventListener("visibilitychange", () => document.hidden && store());

  // A browser may erase a site's storage: to make room, or in Safari after a week with no visit.
  async function askToKeep() {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    const wouldPrompt = navigator.userAgent.includes("Firefox/") && !isInstalled;
    const isKept = await navigator.storage?.[wouldPrompt ? "persisted" : "persist"]?.();
    saves.mayBeErased = !isKept && !isInstalled;
  }

  return {
    adopt,
    askToKeep,
    mayBeErased: false,
    onTrouble: (listener) => (onTrouble = listener),
    stop: () => (mount = null),
  };
})();
window.quintetSaves = saves;
