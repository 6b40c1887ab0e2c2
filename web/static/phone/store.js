// All that the phone knows, and the ways to change it. Every change draws the page again.

import { post } from "../shared/requests.js";

const MESSAGE_MS = 6000;

export const state = {
  view: null,
  offline: false,
  // A refusal or a tip, shown for a while.
  message: "",
  // Why this phone has no seat, if it had or asked for one.
  seatless: "",
  // The open sheet: { name, …what that sheet needs }.
  sheet: null,
  // A finger is on the card.
  peeking: false,
  // The choice that awaits Confirm: { prompt, choice }.
  picked: null,
  // Unsent text, by the kind of its prompt.
  drafts: {},
  // Eyes have just opened, and fingers may still be tapping.
  waking: false,
  // "dusk" or "dawn", while it plays.
  transition: null,
  overTab: "reveal",
};

// main.js fills these in.
export const hooks = { draw() {}, stream: null };

let messageTimer;
let lastSent = null;

export function change(changes = {}) {
  Object.assign(state, changes);
  hooks.draw();
}

export function redraw() {
  hooks.draw();
}

export function openSheet(name, details = {}) {
  change({ sheet: { name, ...details }, message: "" });
}

export function closeSheet() {
  change({ sheet: null });
}

export function tell(message) {
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => change({ message: "" }), MESSAGE_MS);
  change({ message });
}

/** Resolves to the box's answer, or to null after showing its refusal. A double tap is sent once. */
export async function send(path, body = {}) {
  const request = { text: JSON.stringify([path, body]) };
  if (lastSent?.text === request.text) return null;
  lastSent = request;
  hooks.stream.expectView();
  try {
    const answer = await post(path, body);
    if (state.message) change({ message: "" });
    return answer;
  } catch (error) {
    tell(error.message);
    return null;
  } finally {
    if (lastSent === request) lastSent = null;
  }
}

export async function sendAndClose(path, body) {
  const { sheet } = state;
  if ((await send(path, body)) && state.sheet === sheet) closeSheet();
}
