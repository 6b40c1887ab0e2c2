// Connects covering.js to this page, its touches and its history.

import { post } from "../shared/transport.js";
import { Covering } from "./covering.js";
import { change, state, tell } from "./store.js";
import { isWithin } from "./taps.js";
import { emptyUnsent, isUnsaved } from "./unsent.js";
import { deliver, dropSentMessages } from "./writing.jsx";

const SIGNS_OF_LIFE = ["pointerdown", "pointerup", "keydown", "input", "scroll", "wheel"];

const saveWriting = () => state.view?.prompts.filter(isUnsaved).forEach((prompt) => deliver(prompt));

export const seats = new Covering({ state, change, tell, post, saveWriting, dropSentMessages, emptyUnsent });

/** A sheet leaves an entry in the history. A shared phone always has that entry, so that it tells nothing. */
export function levelHistory() {
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
}

/** @param {Event} event */
function noteTouch({ target }) {
  // Were the warning to go before its click, that would land on whatever is beneath it.
  if (!isWithin(target, ".idle-warning")) seats.touch();
}

for (const name of SIGNS_OF_LIFE) addEventListener(name, noteTouch, { capture: true });
// A click has opened its sheet by the time that it bubbles here.
addEventListener("click", () => seats.touch());
addEventListener("click", ({ target, defaultPrevented }) => !defaultPrevented && isWithin(target, "button") && seats.carryOn(), { capture: true });
document.addEventListener("visibilitychange", () => document.hidden && seats.cover());
addEventListener("pagehide", () => seats.cover());
