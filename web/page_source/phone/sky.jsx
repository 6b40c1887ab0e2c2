// Dusk and dawn. They follow from the public table alone, so they are the same on every phone.

import { text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { change } from "./store.js";

const TRANSITION_MS = 1800;
// The narrator takes a while to say that it is morning, and until then fingers tap where the votes will be.
const WAKING_MS = 5000;
const AFTER_TAP_MS = 2500;

/** @type {Timer} */
let transitionTimer;
/** @type {Timer} */
let wakingTimer;
let wakingEnds = 0;

/**
 * The changes of state that a new table brings.
 * @param {Table} before
 * @param {Table} table
 */
export function skyChanges(before, table) {
  /** @type {Partial<PhoneState>} */
  const changes = {};
  const isNight = table.sky === "night";
  if (table.eyes_shut) changes.waking = false;
  else if (before.eyes_shut) {
    changes.waking = true;
    wakingEnds = 0;
    keepWaking(WAKING_MS);
  }
  // The waking screen has a sunrise of its own.
  const isStill = changes.waking || matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isNight !== (before.sky === "night") && !isStill) {
    changes.transition = isNight ? "dusk" : "dawn";
    clearTimeout(transitionTimer);
    transitionTimer = setTimeout(() => change({ transition: null }), TRANSITION_MS);
  }
  return changes;
}

/** @param {number} milliseconds */
function keepWaking(milliseconds) {
  wakingEnds = Math.max(wakingEnds, performance.now() + milliseconds);
  clearTimeout(wakingTimer);
  wakingTimer = setTimeout(() => change({ waking: false }), wakingEnds - performance.now());
}

/**
 * It covers the screen, and takes every tap until it has gone.
 * @param {{ kind: string }} props
 */
export function Transition({ kind }) {
  return (
    <div class={`transition ${kind}`}>
      <i class="orb" />
    </div>
  );
}

/** It stays for as long as it is tapped. */
export function WakingScreen() {
  return (
    <div class="screen waking" onPointerDown={() => keepWaking(AFTER_TAP_MS)}>
      <Button onClick={() => change({ waking: false })}>{text("night.awake")}</Button>
      <h2>{text("night.wake")}</h2>
      <p>{text("night.stop_tapping")}</p>
      <div class="horizon">
        <i class="orb" />
      </div>
    </div>
  );
}
