// How much of the story has been read on this phone, and where its "New" mark stands.
// The mark stays put for a whole visit, and a reload or a glance at another app does not end one.

import { recall, remember } from "./storage.js";
import { change, state } from "./store.js";

const SAME_VISIT_MS = 60_000;

/** @param {Table} table @returns {StoryMark} */
function stored({ log_id: log }) {
  /** @type {StoryMark | null} */
  const mark = state.storyRead ?? /** @type {StoryMark | null} */ (recall("story"));
  return mark?.log === log ? mark : { log, length: 0 };
}

/** @param {Table} table @param {Partial<StoryMark>} changes */
function store(table, changes) {
  state.storyRead = remember("story", { ...stored(table), ...changes });
}

/** @param {Table} table */
export function lengthRead(table) {
  return stored(table).length;
}

/** @param {Table} table @param {number} length */
export function markRead(table, length) {
  if (length <= lengthRead(table)) return;
  store(table, { length });
  change({});
}

/**
 * Call when the story comes into sight. Returns the place of the first entry that is new to this visit.
 * @param {Table} table
 */
export function beginVisit(table) {
  const { length, newFrom = 0, leftAt } = stored(table);
  const goesOn = newFrom > 0 && newFrom < length && (!leftAt || Date.now() - leftAt < SAME_VISIT_MS);
  store(table, { newFrom: goesOn ? newFrom : length, leftAt: null });
  return goesOn ? newFrom : length;
}

/**
 * The story has gone out of sight, perhaps only for a moment.
 * @param {Table} table
 */
export function interruptVisit(table) {
  store(table, { leftAt: Date.now() });
}

/** @param {Table} table */
export function endVisit(table) {
  store(table, { newFrom: undefined });
}
