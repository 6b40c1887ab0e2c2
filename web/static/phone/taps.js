// A tap that was meant for the last question must not land on the next, so buttons rest after each change.

const SETTLE_MS = 450;

const root = document.documentElement;
let last, timer;

/** Call after each drawing, with a value that differs whenever a button has come to mean something else. */
export function settleOnChange(meaning) {
  const place = document.querySelector("main .choices")?.offsetTop;
  const current = JSON.stringify([meaning, place]);
  if (current === last) return;
  last = current;
  root.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("settling"), SETTLE_MS);
}

export function isSettling() {
  return root.classList.contains("settling");
}
