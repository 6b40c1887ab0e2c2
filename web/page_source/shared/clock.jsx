// The phase's clock. It counts down from the seconds that the box sent, never from the phone's own date.

import { useLayoutEffect, useReducer } from "preact/hooks";
import { sure } from "./sure.js";
import { text } from "./words.js";

const URGENT_SECONDS = 10;

/** @type {{ seconds: number, speed: number, since: number } | null} */
let countdown = null;

/** @param {ClockReading} reading */
export function setClock({ seconds_left: seconds, clock_speed: speed }) {
  const shown = countdown?.speed === speed ? secondsLeft() : Infinity;
  // The box rounds up, so taking each view at its word would make the clock stutter.
  if (seconds !== null && shown <= seconds && shown > seconds - 1) return;
  countdown = seconds === null ? null : { seconds, speed, since: performance.now() };
}

/** How long the clock has yet to run, or null if it is not running. */
export function millisecondsToEnd() {
  return countdown?.speed ? (secondsLeft() * 1000) / countdown.speed : null;
}

/** @param {{ table: Table }} props */
export function Clock({ table }) {
  return countdown && !table.beat && <ClockFace />;
}

function ClockFace() {
  const [, tick] = useReducer((ticks) => ticks + 1, 0);
  const left = countdown ? secondsLeft() : 0;
  useLayoutEffect(() => {
    if (!left || !countdown?.speed) return;
    const timer = setTimeout(() => tick(null), Math.max(50, ((left % 1 || 1) * 1000) / countdown.speed));
    return () => clearTimeout(timer);
  });
  return (
    <span class={left <= URGENT_SECONDS ? "clock urgent" : "clock"} role="timer" aria-label={text("clock.label")}>
      {format(Math.ceil(left))}
    </span>
  );
}

function secondsLeft() {
  const { seconds, speed, since } = sure(countdown);
  return Math.max(0, seconds - ((performance.now() - since) / 1000) * speed);
}

/** @param {number} seconds */
function format(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return text("clock.hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
