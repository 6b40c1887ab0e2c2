// How requests and views travel between a page and the box. A failure is an Error with a sentence for the player.

import { createParser } from "eventsource-parser";
import { text } from "./words.js";

/**
 * @typedef {{ signal: AbortSignal, onBytes(): void, onView(view: View, clock: ClockReading | null): void }} ViewReader
 * @typedef {object} Carrier
 * @property {number} silenceMs
 * @property {(method: "GET" | "POST", path: string, body?: object, options?: { atOnce: boolean }) => Promise<unknown>} request
 * @property {(path: string, reader: ViewReader) => Promise<void>} readViews
 * @property {() => void} [sendLast]
 */
/**
 * As much of a response as its reader uses.
 * @typedef {{ ok: boolean, status: number, body: { getReader(): { read(): Promise<{ value?: Uint8Array, done: boolean }> } } | null }} Streamed
 * @typedef {(path: string, options: RequestInit & { signal: AbortSignal }) => Promise<Streamed>} StreamFetcher
 */

export const PATIENCE_MS = 10_000;

/** @type {Promise<unknown>} */
let posts = Promise.resolve();

// The pages that show only what is public use plain JSON. The phone page puts tunnel.js in its place.
/** @type {Carrier} */
export let carrier = {
  // The box pings every ten seconds.
  silenceMs: 15_000,

  request(method, path, body) {
    if (method === "GET") return fetchJson(path);
    // Posts go one at a time, so that they arrive in order.
    const answer = posts.then(() => fetchJson(path, posting(body)));
    posts = answer.catch(() => {});
    return answer;
  },

  /** Reads a stream of views until it ends. `onView` is also given what to set the clock by, if anything. */
  readViews(path, { signal, onBytes, onView }) {
    /** @param {View & { table: ClockReading }} view */
    const show = (view) => onView(view, view.table);
    return readEvents(path, {}, { signal, onBytes, onData: (data) => show(JSON.parse(data)) });
  },
};

/** @param {Carrier} other */
export function setCarrier(other) {
  carrier = other;
}

/** A remote page puts something that copes with proxies in its place. @type {StreamFetcher} */
let fetchStream = (path, options) => fetch(path, options);

/** @param {StreamFetcher} other */
export function setStreamFetcher(other) {
  fetchStream = other;
}

/**
 * @template {GetPath} P
 * @param {P} path
 */
export function get(path) {
  return /** @type {Promise<Box.Gets[P]>} */ (carrier.request("GET", path));
}

/**
 * Whatever the carrier.
 * @template {GetPath} P
 * @param {P} path
 */
export function getInTheOpen(path) {
  return /** @type {Promise<Box.Gets[P]>} */ (fetchJson(path));
}

/**
 * In a game, a phone's post waits for the beat. With `atOnce` it doesn't, so a listener sees its moment and size.
 * @template {PostPath} P
 * @param {P} path
 * @param {BodyOf<P>} body
 * @param {{ atOnce?: boolean }} options
 */
export function post(path, body, { atOnce = false } = {}) {
  return /** @type {Promise<AnswerOf<P>>} */ (carrier.request("POST", path, body, { atOnce }));
}

/**
 * Reads server-sent events until they end. It is a POST, because some proxies hold back the stream of a GET.
 * @param {string} path
 * @param {unknown} body
 * @param {{ signal: AbortSignal, onData: (data: string) => void, onBytes?: () => void }} options
 */
export async function readEvents(path, body, { signal, onData, onBytes = () => {} }) {
  const response = await fetchStream(path, { ...posting(body), signal });
  if (!response.ok || !response.body) return;
  const parser = createParser({ onEvent: ({ event, data }) => event || onData(data) });
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  for (let chunk; !(chunk = await reader.read()).done && !signal.aborted; ) {
    onBytes();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}

/** @param {string} path @param {RequestInit} options @returns {Promise<unknown>} */
async function fetchJson(path, options = {}) {
  let response, body;
  try {
    response = await fetch(path, { ...options, signal: timeout(PATIENCE_MS) });
    body = await response.json();
  } catch {
    throw new Error(text("unreachable"));
  }
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** @param {unknown} body */
export function posting(body) {
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

/** @param {number} milliseconds */
export function timeout(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
