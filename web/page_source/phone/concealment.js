// A phone that may be out of step with the box shows no secret, and so looks like every other phone.

import { millisecondsToEnd } from "../shared/clock.jsx";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { change, isInPlay, state } from "./store.js";

/** @type {Timer} */
let expiry;

export function isConcealed() {
  return (state.offline || state.stale) && isInPlay(sure(state.view));
}

/**
 * On a cover, `you` stands for whoever holds the phone, so that the screens need not tell the two apart.
 * @param {View} view
 * @returns {View}
 */
export function withHolder(view) {
  if (view.you || !view.cover) return view;
  const { host, hint, flash } = view.cover;
  return { ...view, you: { id: null, name: "", host, hint, flash, playing: false } };
}

/**
 * The view to draw. The card and notes stay in it, as they show only when their owner asks.
 * @returns {View | null}
 */
export function shownView() {
  const view = state.view && withHolder(state.view);
  if (!view?.you) return view;
  // In a pause, people look around and put their phones down.
  if (!isConcealed()) return view.table.paused ? { ...view, you: { ...view.you, flash: null } } : view;
  const hint = view.table.eyes_shut ? view.you.hint : text("play.waiting_for_box");
  return { ...view, prompts: [], you: { ...view.you, flash: null, hint } };
}

/** Call with each view: it expires when its phase's clock runs out here, even if the box never speaks again. */
export function expireWithClock() {
  clearTimeout(expiry);
  const left = millisecondsToEnd();
  if (left !== null) expiry = setTimeout(() => change({ stale: true }), left);
}

/** Whether a break has to be noticed at once. It depends on the table alone, so every phone's traffic is alike. */
export function mayShowSecrets() {
  const table = state.view?.phone && state.view.table;
  return table ? ["night", "vote"].includes(table.phase) && !table.unattended : false;
}

export function goOffline() {
  if (state.offline) return;
  const playing = state.view && isInPlay(state.view);
  change({ offline: true, ...(playing && { sheet: null, peeking: false, message: "" }) });
}

// A page that is out of sight has no stream, so its view is out of date by the time that it comes back.
document.addEventListener("visibilitychange", () => document.hidden && change({ stale: true }));
addEventListener("pagehide", () => change({ stale: true }));
