// Dusk and dawn. They follow from the public table alone, so they are the same on every phone.

import { h } from "../shared/dom.js";
import { words } from "../shared/words.js";
import { button } from "./controls.js";
import { change, state } from "./store.js";

const TRANSITION_MS = 1800;
// The narrator takes a while to say that it is morning, and until then fingers tap where the votes will be.
const WAKING_MS = 5000;
const AFTER_TAP_MS = 2500;

let transitionTimer, wakingTimer, wakingEnds;

/** The changes of state that a new table brings. */
export function skyChanges(before, table) {
  const changes = {};
  const isNight = table.phase === "night";
  if (isNight !== (before.phase === "night")) {
    changes.transition = isNight ? "dusk" : "dawn";
    clearTimeout(transitionTimer);
    transitionTimer = setTimeout(() => change({ transition: null }), TRANSITION_MS);
  }
  if (table.eyes_shut) changes.waking = false;
  else if (before.eyes_shut) {
    changes.waking = true;
    wakingEnds = 0;
    keepWaking(WAKING_MS);
  }
  return changes;
}

function keepWaking(milliseconds) {
  wakingEnds = Math.max(wakingEnds, performance.now() + milliseconds);
  clearTimeout(wakingTimer);
  wakingTimer = setTimeout(() => change({ waking: false }), wakingEnds - performance.now());
}

export function transition() {
  const { transition: kind, waking } = state;
  return kind && !waking && h("div.transition", { key: kind, class: kind }, h("i.orb"));
}

/** It stays for as long as it is tapped. */
export function wakingScreen() {
  return h(
    "div.screen.waking",
    { onpointerdown: () => keepWaking(AFTER_TAP_MS) },
    button(words.night.awake, () => change({ waking: false, transition: null })),
    h("h2", words.night.wake),
    h("p", words.night.stopTapping),
    h("div.horizon", h("i.orb")),
  );
}
