// Hands the browser's Back to the game, except on the home screen, where it leaves the site.
//
// Away from home, the page stands one history entry above the one that it was opened in. Back steps
// down to that one. The game then acts on it, and the page steps up again unless it is now at home.
"use strict";

window.quintetBack = (() => {
  let depth = history.state?.depth ?? 0; // how many of our entries are below this one
  let isWanted = false;
  let isMoving = false; // the next popstate is our own doing
  let canStepUp = false;
  let onPress = () => {};

  function move(steps) {
    isMoving = true;
    history.go(steps);
  }

  function settle() {
    if (isMoving) return;
    if (!isWanted && depth > 0) move(-depth);
    if (isWanted && depth === 0) {
      // Chrome's Back skips a page that adds an entry after a Back, so use the old entry again.
      if (canStepUp) move(1);
      else history.pushState({ depth: ++depth }, "");
    }
    canStepUp = false;
  }

  addEventListener("popstate", ({ state }) => {
    const [before, wasMoving] = [depth, isMoving];
    depth = state?.depth ?? depth + 1;
    isMoving = false;
    if (!state) history.replaceState({ depth }, ""); // a friend's link, opened in this tab
    else if (wasMoving) settle();
    else if (depth < before && !isWanted) history.go(-depth - 1);
    else if (depth < before) {
      canStepUp = true;
      onPress();
    }
  });
  history.replaceState({ depth }, "");

  return {
    listen: (listener) => (onPress = listener),
    want(value) {
      isWanted = value;
      settle();
    },
  };
})();
