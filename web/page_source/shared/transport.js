// How requests and views travel between a page and the box. A failure is an Error with a sentence for the player.

import { createParser } from "eventsource-parser";
import { text } from "./words.js";

const PATIENCE_MS = 10_000;

let queue = Promise.resolve();

export function get(path) {
  return request(path, {});
}

/** Posts go one at a time, so that a change of mind can never overtake the choice before it. */
export function post(path, body) {
  const answer = queue.then(() => request(path, posting(body)));
  queue = answer.catch(() => {});
  return answer;
}

/** Whether the box answers in time. A proxy that has lost the box answers with a 5xx. */
export function isReachable(milliseconds) {
  return fetch("/generate_204", { signal: timeout(milliseconds) }).then(
    (response) => response.status < 500,
    () => false,
  );
}

/** Reads a stream of views until it ends. It is a POST, because some proxies hold back the stream of a GET. */
export async function readViews(path, { signal, onBytes, onView }) {
  const response = await fetch(path, { ...posting({}), signal });
  if (!response.ok) return;
  const parser = createParser({ onEvent: ({ event, data }) => event || onView(JSON.parse(data)) });
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  for (let chunk; !(chunk = await reader.read()).done && !signal.aborted; ) {
    onBytes();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}

async function request(path, options) {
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

function posting(body) {
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

function timeout(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
