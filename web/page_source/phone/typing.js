// The box is told of text as it is typed, so that it counts even if the phase ends first.
// Only what has changed is sent. It waits for the beat like any tap, so a listener cannot tell who is typing.

import { post } from "../shared/transport.js";

const GAP_MS = 200;
// The box gives up a message that has been left for this long.
const MESSAGE_MS = 60_000;

/** @typedef {{ prompt: string, wanted: string | null, sent: string | null, taken: string | null, takenAt: number, timer?: Timer }} Draft */

// By the kind of prompt.
/** @type {Map<string, Draft>} */
const drafts = new Map();

/** @param {Prompt} prompt @returns {prompt is TextPrompt} */
export function takesText(prompt) {
  return Boolean(prompt.text);
}

/**
 * The part of a text that fits its prompt.
 * @param {TextPrompt} prompt
 * @param {string} text
 */
export function withinLimit(prompt, text) {
  return [...text].slice(0, prompt.text.limit).join("");
}

/** @param {TextPrompt} prompt @param {string} text */
export function share(prompt, text) {
  const draft = drafts.get(prompt.kind) ?? { prompt: prompt.id, wanted: null, sent: null, taken: null, takenAt: 0 };
  drafts.set(prompt.kind, draft);
  if (draft.prompt !== prompt.id) draft.sent = null;
  Object.assign(draft, { prompt: prompt.id, wanted: withinLimit(prompt, text) });
  if (!draft.timer) sendChange(draft);
}

/** @param {Draft} draft */
async function sendChange(draft) {
  const { prompt, wanted, sent } = draft;
  draft.timer = undefined;
  if (wanted === null || wanted === sent) return;
  draft.timer = setTimeout(() => sendChange(draft), GAP_MS);
  draft.sent = wanted;
  const [had, has] = [[...(sent ?? "")], [...wanted]];
  let after = 0;
  while (after < had.length && had[after] === has[after]) after++;
  try {
    await post("/api/draft", { prompt, after, text: has.slice(after).join("") });
    Object.assign(draft, { taken: wanted, takenAt: Date.now() });
  } catch {
    // The next change is sent whole.
    draft.sent = draft.wanted = null;
  }
}

/**
 * Stops telling the box of this prompt's text. Returns what the box has of it, or null.
 * @param {TextPrompt} prompt
 */
export function stopSharing(prompt) {
  const draft = drafts.get(prompt.kind);
  clearTimeout(draft?.timer);
  drafts.delete(prompt.kind);
  return !draft || (prompt.text.thread && Date.now() - draft.takenAt > MESSAGE_MS) ? null : draft.taken;
}

export function forgetTyping() {
  for (const draft of drafts.values()) clearTimeout(draft.timer);
  drafts.clear();
}
