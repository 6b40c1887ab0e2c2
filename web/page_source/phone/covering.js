// Opening and covering the seats of a shared phone. Nothing of one seat may reach the next holder.

import { post } from "../shared/transport.js";
import { change, send, state, tell } from "./store.js";
import { emptyUnsent, isUnsaved } from "./unsent.js";
import { deliver } from "./writing.jsx";

const IDLE_MS = 10_000;
// Reading or writing in a sheet takes longer between touches.
const IDLE_IN_SHEET_MS = 30_000;
// The box covers a seat that it has not heard of for a while.
const KEEP_OPEN_MS = 8000;

// The seat that this page has asked to open, and the sheet to show once it is.
let wanted = null;
let idleTimer, keepOpenTimer, holdTimer;
let coversWhenAllowed = false;

/** Resolves to whether the box opened it. */
export async function openSeat(seat, { pin, sheet = null } = {}, onFailure = tell) {
  const asked = (wanted = { seat, sheet });
  const opened = await send("/api/open", { seat, pin }, onFailure);
  if (!opened && wanted === asked) wanted = null;
  return Boolean(opened);
}

/** The screen is covered at once, without waiting for the box. A will that was being typed is saved first. */
export function coverSeat() {
  const { view } = state;
  if (!wanted) return;
  view.prompts.filter(isUnsaved).forEach(deliver);
  send("/api/cover", {}, () => {});
  change({ ...forgetSeat(), view: covered(view) });
}

/** Covers the seat as soon as its turn has had its least length. */
export function finishTurn() {
  if (state.turnHeld) coversWhenAllowed = true;
  else coverSeat();
}

/** The view as this page may keep it. A seat that it did not open itself, as before a reload, is covered. */
export function admitted(view) {
  const open = view.cover && view.phone.open;
  if (!open || open === wanted?.seat) return view;
  if (!wanted) send("/api/cover", {}, () => {});
  return covered(view);
}

/** The changes of state when a seat of a shared phone has just been opened or covered. */
export function coverChanges(before, view) {
  const [was, is] = [before?.cover && before.phone.open, view.cover && view.phone.open];
  if (view.cover) levelHistory();
  if (is && is !== was) return beginSeat(view);
  return was && !is ? forgetSeat() : {};
}

function covered(view) {
  return { ...view, you: null, prompts: [], notes: [], earlier_notes: 0, phone: { ...view.phone, open: null } };
}

function beginSeat({ phone, cover }) {
  const turnHeld = phone.turn === phone.open;
  if (turnHeld) holdTimer = setTimeout(releaseTurn, cover.least_seconds * 1000);
  keepOpenTimer = setInterval(() => post("/api/keep_open", {}).catch(() => {}), KEEP_OPEN_MS);
  queueMicrotask(noteTouch);
  return { turnHeld, sheet: wanted.sheet, message: "" };
}

function releaseTurn() {
  change({ turnHeld: false });
  if (coversWhenAllowed) coverSeat();
}

function forgetSeat() {
  [wanted, coversWhenAllowed] = [null, false];
  clearTimeout(idleTimer);
  clearTimeout(holdTimer);
  clearInterval(keepOpenTimer);
  levelHistory();
  return { turnHeld: false, sheet: null, peeking: false, message: "", tapped: null, unsent: emptyUnsent() };
}

/** A sheet leaves an entry in the history. A shared phone always has that entry, so that it tells nothing. */
function levelHistory() {
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
}

function noteTouch() {
  clearTimeout(idleTimer);
  if (wanted) idleTimer = setTimeout(() => (state.peeking ? noteTouch() : coverSeat()), state.sheet ? IDLE_IN_SHEET_MS : IDLE_MS);
}

for (const name of ["pointerdown", "pointerup", "keydown", "input", "scroll"]) addEventListener(name, noteTouch, { capture: true });
// A click has opened its sheet by the time that it bubbles here.
addEventListener("click", noteTouch);
document.addEventListener("visibilitychange", () => document.hidden && coverSeat());
addEventListener("pagehide", coverSeat);
