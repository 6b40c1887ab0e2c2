// Requests to the box. A failure is an Error whose message is a sentence for the player.

import { words } from "./words.js";

const PATIENCE_MS = 10_000;
const FIRST_PAUSE_MS = 700;
const LONGEST_PAUSE_MS = 5000;

let queue = Promise.resolve();

export async function get(path, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  let response, body;
  try {
    response = await fetch(path, { ...options, signal: abort.signal });
    body = await response.json();
  } catch {
    throw new Error(words.unreachable);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** One at a time, so that a change of mind can never overtake the choice before it. */
export function post(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const answer = queue.then(() => get(path, options));
  queue = answer.catch(() => {});
  return answer;
}

/**
 * A reader for something that is fetched again whenever the `version` that it is read with differs.
 * It gives null until there is an answer; with `keep`, it gives an older answer in the meantime.
 */
export function resource(path, onChange, { keep = false, isFinal = () => true } = {}) {
  let known = null;
  let busy = false;
  let pause = FIRST_PAUSE_MS;

  async function refresh(version) {
    busy = true;
    const body = await get(path).catch(() => null);
    if (body && isFinal(body)) {
      known = { version, body };
      pause = FIRST_PAUSE_MS;
    } else {
      await new Promise((resolve) => setTimeout(resolve, pause));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    }
    busy = false;
    onChange();
  }

  return (version) => {
    const current = known !== null && known.version === version;
    if (!current && !busy) refresh(version);
    return current || (keep && known) ? known.body : null;
  };
}
