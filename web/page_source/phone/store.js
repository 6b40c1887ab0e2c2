// All that the phone knows, and the ways to change it. Every change draws the page again.

import { post } from "../shared/transport.js";
import { restUnder } from "./taps.js";

const MESSAGE_MS = 8000;

export const state = {
  // The latest view from the box. Screens draw `shownView()` of concealment.js instead.
  view: null,
  offline: false,
  // The view may be out of date: the phase's clock has run out, or the page has been out of sight.
  stale: false,
  // A refusal or a tip, shown for a while.
  message: "",
  // Why this phone has no seat, if it had or asked for one.
  seatless: "",
  // The open sheet: its `name`, and the props of its component.
  sheet: null,
  // A finger is on the card.
  peeking: false,
  // What the player has begun and the box does not have. See unsent.js.
  unsent: null,
  // { prompt, choice, was }: a tap that is shown at once, until the box's view has it.
  tapped: null,
  // On a shared phone, the open seat's turn has not had its least length yet.
  turnHeld: false,
  // On a shared phone, the open seat has been idle, and is about to be covered.
  coversSoon: false,
  // { log, length }: how much of the story has been read.
  storyRead: null,
  // Eyes have just opened, and fingers may still be tapping.
  waking: false,
  // "dusk" or "dawn", while it plays.
  transition: null,
};

// main.jsx fills these in. `remote` holds what a remote guest's page adds, and is empty in the room.
export const page = { draw() {}, stream: null, remote: {} };

/** Its player has a room to themselves, so there is no need to shut their eyes or dim their screen. */
export function isAlone({ media, cover }) {
  return Boolean(media) && !cover;
}

let messageTimer;
let lastSent = null;

export function change(changes) {
  Object.assign(state, changes);
  page.draw();
}

/** Whether the seat on show plays in a game that is under way or, on a cover, any seat of this phone does. */
export function isInPlay({ table, you, phone }) {
  const isDealt = (seat) => table.phase !== "lobby" && table.players.some(({ id }) => id === seat.id);
  return (you?.id ? you.playing : Boolean(phone?.seats.some(isDealt))) && table.phase !== "over";
}

export function openSheet(name, props = {}) {
  change({ sheet: { name, ...props }, message: "" });
}

export function closeSheet() {
  change({ sheet: null });
}

export function tell(message) {
  clearTimeout(messageTimer);
  messageTimer = setTimeout(dropMessage, MESSAGE_MS);
  change({ message });
}

function dropMessage() {
  document.querySelectorAll(".message").forEach(restUnder);
  change({ message: "" });
}

/** Resolves to the box's answer, or to null after passing the reason to `onFailure`. A double tap is sent once. */
export async function send(path, body = {}, onFailure = tell) {
  const request = { text: JSON.stringify([path, body]) };
  if (lastSent?.text === request.text) return null;
  lastSent = request;
  const [earlierMessage, holder] = [state.message, openSeatOfSharedPhone()];
  try {
    const answer = await post(path, body);
    if (earlierMessage && state.message === earlierMessage) change({ message: "" });
    return answer;
  } catch (error) {
    if (!holder || holder === openSeatOfSharedPhone()) onFailure(error.message);
    return null;
  } finally {
    if (lastSent === request) lastSent = null;
  }
}

function openSeatOfSharedPhone() {
  return state.view?.cover && state.view.phone.open;
}

export async function sendAndClose(path, body, onFailure) {
  const { sheet } = state;
  const answer = await send(path, body, onFailure);
  if (answer && sheet && state.sheet === sheet) closeSheet();
  return answer;
}
