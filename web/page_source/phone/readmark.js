// How much of the story has been read on this phone, and where its "New" mark stands.
// The mark stays put for a whole visit, and a reload or a glance at another app does not end one.

import { recall, remember } from "./storage.js";
import { change, state } from "./store.js";

const SAME_VISIT_MS = 60_000;

function stored({ log_id: log }) {
  const mark = state.storyRead ?? recall("story");
  return mark?.log === log ? mark : { log, length: 0 };
}

function store(table, changes) {
  state.storyRead = remember("story", { ...stored(table), ...changes });
}

export function lengthRead(table) {
  return stored(table).length;
}

export function markRead(table, length) {
  if (length <= lengthRead(table)) return;
  store(table, { length });
  change({});
}

/** Call when the story comes into sight. Returns the place of the first entry that is new to this visit. */
export function beginVisit(table) {
  const { length, newFrom, leftAt } = stored(table);
  const goesOn = newFrom > 0 && newFrom < length && (!leftAt || Date.now() - leftAt < SAME_VISIT_MS);
  store(table, { newFrom: goesOn ? newFrom : length, leftAt: null });
  return stored(table).newFrom;
}

/** The story has gone out of sight, perhaps only for a moment. */
export function interruptVisit(table) {
  store(table, { leftAt: Date.now() });
}

export function endVisit(table) {
  store(table, { newFrom: undefined });
}
