// Opens the box's streams through a proxy. If the proxy holds a stream back, it is fetched piece by piece instead.

import { sure } from "../shared/sure.js";
import { posting, timeout } from "../shared/transport.js";
import { text } from "../shared/words.js";

const FIRST_BYTES_MS = 2000;
// The box answers each request for more within five seconds.
const POLL_MS = 12_000;

let refusal = "";
let isHeldBack = false;

/**
 * What to say while there is no stream. `table` is the last that the box sent.
 * @param {Table | null} table
 */
export function whyOffline(table) {
  return refusal || (table && !table.online ? text("call.stopped") : text("offline"));
}

/**
 * It stands in for `fetch`.
 * @param {string} path
 * @param {RequestInit & { signal: AbortSignal }} options
 */
export async function fetchStream(path, options) {
  const response = (!isHeldBack && (await streamed(path, options))) || (await polled(path, options));
  refusal = response.status === 403 && response instanceof Response ? (await response.json().catch(() => ({}))).error : "";
  if (refusal) await leaveIfShutOut(options.signal);
  return response;
}

/**
 * The door then has a page that says why and what to do. A refusal of the stream alone would reload for ever.
 * @param {AbortSignal} signal
 */
async function leaveIfShutOut(signal) {
  if ((await fetch(location.pathname, { signal })).status === 403) location.reload();
}

/**
 * Null if nothing comes at first, though the box always speaks at once.
 * @param {string} path
 * @param {RequestInit & { signal: AbortSignal }} options
 */
async function streamed(path, options) {
  const attempt = new AbortController();
  options.signal.addEventListener("abort", () => attempt.abort());
  const patience = setTimeout(() => attempt.abort(), FIRST_BYTES_MS);
  try {
    const response = await fetch(path, { ...options, signal: attempt.signal });
    if (!response.ok) return response;
    const reader = sure(response.body).getReader();
    const chunks = [await reader.read()];
    return responseOf(async () => (chunks.pop() ?? (await reader.read())).value);
  } catch (error) {
    if (options.signal.aborted || !attempt.signal.aborted) throw error;
    // A slow network looks the same, and loses little by it.
    isHeldBack = true;
    return null;
  } finally {
    clearTimeout(patience);
  }
}

/** @param {string} path @param {RequestInit & { signal: AbortSignal }} options */
async function polled(path, options) {
  const response = await fetch(`${path}${path.includes("?") ? "&" : "?"}polled`, options);
  if (!response.ok) return response;
  const { poll } = await response.json();
  return responseOf(async () => {
    for (;;) {
      const more = !options.signal.aborted && (await fetch(poll, { ...posting({}), signal: timeout(POLL_MS) }));
      const piece = more && more.ok ? new Uint8Array(await more.arrayBuffer()) : undefined;
      if (piece?.length !== 0) return piece;
    }
  });
}

/**
 * `next` resolves to a chunk, or to undefined at the end.
 * @param {() => Promise<Uint8Array | undefined>} next
 */
function responseOf(next) {
  const read = async () => {
    const value = await next();
    return { value, done: !value };
  };
  return { ok: true, status: 200, body: { getReader: () => ({ read }) } };
}
