// A tap that was meant for the last screen must not land on the next, so buttons rest after each change.
// frame.css makes a resting button let no pointer through.

import { useLayoutEffect, useRef } from "preact/hooks";

const REST_MS = 450;
// Nobody asked for a new phase, so a finger may already be on its way to the old one.
const NEW_PHASE_REST_MS = 1000;

const root = document.documentElement;
/** @type {Timer} */
let timer;
let restEnds = 0;
// The finger that is down came down during a rest, or before the latest change.
let pressIsVoid = false;
// The `place` of something that has just gone by itself, and when its rest `ends`.
/** @type {{ place: DOMRect, ends: number } | null} */
let vacated = null;

/**
 * `shown` holds whatever else decides what is under a finger, such as the open sheet.
 * @param {View} view
 * @param {unknown[]} shown
 */
export function useRestAfterChange({ table, prompts }, shown) {
  const last = useRef({ meaning: "", phase: table.phase });
  useLayoutEffect(() => {
    const asked = prompts.map(({ id, choices }) => [id, choices.flatMap((choice) => (choice.minor ? [] : choice.id))]);
    const place = /** @type {HTMLElement | null} */ (document.querySelector("main .choices"))?.offsetTop;
    const meaning = JSON.stringify([shown, asked, place, table.phase, table.paused, table.request]);
    if (meaning !== last.current.meaning) rest(table.phase === last.current.phase ? REST_MS : NEW_PHASE_REST_MS);
    last.current = { meaning, phase: table.phase };
  });
}

/**
 * Call just before an element goes by itself. In a sheet, all that is below it will move.
 * @param {Element} element
 */
export function restUnder(element) {
  if (element.closest("dialog")) rest(REST_MS);
  else vacated = { place: element.getBoundingClientRect(), ends: performance.now() + REST_MS };
}

/**
 * An event's target may be the document or the window too.
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function isWithin(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {MouseEvent} event */
function isInVacatedPlace({ clientX: x, clientY: y }) {
  if (!vacated || performance.now() >= vacated.ends) return false;
  const { left, right, top, bottom } = vacated.place;
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** @param {number} milliseconds */
function rest(milliseconds) {
  pressIsVoid = true;
  restEnds = Math.max(restEnds, performance.now() + milliseconds);
  root.classList.add("resting");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("resting"), restEnds - performance.now());
}

/**
 * A tap during a rest lengthens it, so that no tap of a quick run lands on the next question.
 * @param {MouseEvent} event
 */
function notePress(event) {
  pressIsVoid = false;
  if (root.classList.contains("resting") && !isWithin(event.target, "header, input, textarea, .steady")) rest(REST_MS);
}

/** @param {MouseEvent} event */
function dropVoidClick(event) {
  // A click with no detail comes from a keyboard or a screen reader, which name their target.
  // What is `steady` means the same on every screen, as a call's Mute does.
  if (!(pressIsVoid || isInVacatedPlace(event)) || !event.detail || isWithin(event.target, ".steady")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", dropVoidClick, { capture: true });
