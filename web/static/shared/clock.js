// The phase's clock. It counts down from the seconds that the box sent, never from the phone's own date.

import { h } from "./dom.js";
import { words } from "./words.js";

let countdown = null;
let timer;

export function setClock({ seconds_left: seconds, clock_speed: speed }) {
  const shown = countdown?.speed === speed ? secondsLeft() : Infinity;
  // The box rounds up, so taking each view at its word would make the clock stutter.
  if (seconds !== null && shown <= seconds && shown > seconds - 1) return;
  countdown = seconds === null ? null : { seconds, speed, since: performance.now() };
  tick();
}

export function clock(table) {
  if (table.seconds_left === null || table.beat) return null;
  return h("span.clock", { role: "timer", "aria-label": words.timeLeft, unmanaged: true, created: tick });
}

function secondsLeft() {
  const { seconds, speed, since } = countdown;
  return Math.max(0, seconds - ((performance.now() - since) / 1000) * speed);
}

function tick() {
  clearTimeout(timer);
  const face = document.querySelector(".clock");
  if (!face || !countdown) return;
  const left = secondsLeft();
  face.textContent = format(Math.ceil(left));
  face.toggleAttribute("data-urgent", left <= 10);
  if (left && countdown.speed) timer = setTimeout(tick, Math.max(50, ((left % 1 || 1) * 1000) / countdown.speed));
}

function format(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return words.hours(Math.floor(minutes / 60), minutes % 60);
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
