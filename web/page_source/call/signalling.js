// The page's side of the box's switchboard. It all travels sealed, and has nothing to do with anyone's card.

import { post } from "../shared/transport.js";
import { onMessage } from "../shared/tunnel.js";

// The box takes 3000 characters in a signal, and 8192 bytes in a request.
const PIECE_LENGTH = 2900;
const REQUEST_LENGTH = 7000;
// A signal's first character says whether it begins a message, and whether it ends one.
const [MIDDLE, FIRST, LAST] = [0, 1, 2];
const LONGEST_MESSAGE = 20 * PIECE_LENGTH;

export const pageId = Math.random().toString(36).slice(2, 12);

/** @type {Box.Signal[]} */
const outbox = [];
/** @type {Map<string, string>} */
const begun = new Map();

/**
 * Tells the box that this page is in the call. Resolves to who else is, and the STUN and TURN servers.
 * @param {boolean} takeOver
 * @param {boolean} canLink
 * @param {string[]} unreachable
 */
export function callIn(takeOver, canLink, unreachable) {
  return post("/api/call", { page: canLink ? pageId : null, take_over: takeOver, unreachable }, { atOnce: true });
}

/** @param {string} to @param {LinkMessage} message */
export function signal(to, message) {
  const text = JSON.stringify(message);
  if (!outbox.length) setTimeout(flush);
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    const place = (start ? MIDDLE : FIRST) | (start + PIECE_LENGTH >= text.length ? LAST : MIDDLE);
    outbox.push({ to, data: place + text.slice(start, start + PIECE_LENGTH) });
  }
}

/** A signal that is lost only costs its link another attempt. */
function flush() {
  while (outbox.length) {
    const signals = outbox.splice(0, 1);
    while (outbox.length && JSON.stringify([...signals, outbox[0]]).length < REQUEST_LENGTH) signals.push(...outbox.splice(0, 1));
    post("/api/signal", { signals }, { atOnce: true }).catch(() => {});
  }
}

/** @param {(from: string, message: LinkMessage) => void} listener */
export function onSignal(listener) {
  onMessage("signal", ({ from, data }) => {
    const place = Number(data[0]);
    const text = (place & FIRST ? "" : (begun.get(from) ?? "")) + data.slice(1);
    begun.set(from, place & LAST || text.length > LONGEST_MESSAGE ? "" : text);
    const message = place & LAST ? parsed(text) : null;
    if (message?.link) listener(from, message);
  });
}

/**
 * Another guest's page wrote it, so it may be anything.
 * @param {string} text
 * @returns {LinkMessage | null}
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
