// All that the phone knows, and the ways to change it. Every change draws the page again.

import { post } from "../shared/transport.js";
import { restUnder } from "./taps.js";

const MESSAGE_MS = 8000;

/** @type {Unsent} */
export const NOTHING_UNSENT = { owner: null, shared: false, deal: null, drafts: {}, picked: null, uncounted: null, notesRead: 0 };

/** @type {PhoneState} */
export const state = {
  view: null,
  offline: false,
  stale: false,
  message: "",
  seatless: "",
  sheet: null,
  peeking: false,
  unsent: NOTHING_UNSENT,
  tapped: null,
  turnHeld: false,
  coversSoon: false,
  storyRead: null,
  waking: false,
  transition: null,
};

// main.jsx fills these in. `remote` holds what a remote guest's page adds, and is empty in the room.
/** @type {{ draw(): void, stream: { reopen(): void } | null, remote: Partial<RemoteAdditions> }} */
export const page = { draw() {}, stream: null, remote: {} };

/**
 * Its player has a room to themselves, so there is no need to shut their eyes or dim their screen.
 * @param {View} view
 */
export function isAlone({ media, cover }) {
  return Boolean(media) && !cover;
}

/** @type {Timer} */
let messageTimer;
/** @type {{ text: string } | null} */
let lastSent = null;

/** @param {Partial<PhoneState>} changes */
export function change(changes) {
  Object.assign(state, changes);
  page.draw();
}

/**
 * Whether the seat on show plays in a game that is under way or, on a cover, any seat of this phone does.
 * @param {View} view
 */
export function isInPlay({ table, you, phone }) {
  /** @param {Seat} seat */
  const isDealt = (seat) => table.phase !== "lobby" && table.players.some(({ id }) => id === seat.id);
  return (you?.id ? you.playing : Boolean(phone?.seats.some(isDealt))) && table.phase !== "over";
}

/** @param {SheetName} name @param {SheetProps} props */
export function openSheet(name, props = {}) {
  change({ sheet: { name, ...props }, message: "" });
}

export function closeSheet() {
  change({ sheet: null });
}

/** @param {string} message */
export function tell(message) {
  clearTimeout(messageTimer);
  messageTimer = setTimeout(dropMessage, MESSAGE_MS);
  change({ message });
}

function dropMessage() {
  document.querySelectorAll(".message").forEach(restUnder);
  change({ message: "" });
}

/**
 * Resolves to the box's answer, or to null after passing the reason to `onFailure`. A double tap is sent once.
 * @template {PostPath} P
 * @param {P} path
 * @param {BodyOf<P>} [body]
 * @param {(reason: string) => void} [onFailure]
 */
export async function send(path, body = /** @type {BodyOf<P>} */ ({}), onFailure = tell) {
  const request = { text: JSON.stringify([path, body]) };
  if (lastSent?.text === request.text) return null;
  lastSent = request;
  const [earlierMessage, holder] = [state.message, openSeatOfSharedPhone()];
  try {
    const answer = await post(path, body);
    if (earlierMessage && state.message === earlierMessage) change({ message: "" });
    return answer;
  } catch (error) {
    if (!holder || holder === openSeatOfSharedPhone()) onFailure(/** @type {Error} */ (error).message);
    return null;
  } finally {
    if (lastSent === request) lastSent = null;
  }
}

function openSeatOfSharedPhone() {
  return state.view?.cover && state.view.phone?.open;
}

/**
 * @template {PostPath} P
 * @param {P} path
 * @param {BodyOf<P>} [body]
 * @param {(reason: string) => void} [onFailure]
 */
export async function sendAndClose(path, body, onFailure) {
  const { sheet } = state;
  const answer = await send(path, body, onFailure);
  if (answer && sheet && state.sheet === sheet) closeSheet();
  return answer;
}

/** @param {View} view */
export function isBetweenGames({ table, you }) {
  return Boolean(you) && ["lobby", "over"].includes(table.phase);
}
