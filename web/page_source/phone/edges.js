// A phone draws no scroll bar, and a list may end flush with its edge. So an arrow marks each edge that hides something.
// The edges are measured here, and frame.css draws the arrows.

import { shrinkToFit } from "../shared/fitting.js";

const SCROLLERS = "main, .scroller, .notices, .faces";
// What stays at an edge while the rest scrolls behind it.
const HEADS = ".call .asking, .fairness";
const FEET = ".actions, .screen > .primary, .screen > .dock";
// Less than this is only padding or rounding.
const SLACK = 3;

const page = document.getElementById("page");
const sizes = new ResizeObserver(markEdges);

/** Runs by itself after any change to the page. Call it before scrolling to something that was just drawn. */
export function layOut() {
  for (const heading of page.querySelectorAll("header h1")) shrinkToFit(heading, { across: true });
  page.querySelectorAll(".narration").forEach(keepLatestCaptionWhole);
  markEdges();
}

/** Earlier captions give way to it. Only the tally comes first, and where both don't fit it is left under Story. */
function keepLatestCaptionWhole(narration) {
  const story = narration.parentNode;
  const { scrollTop } = story;
  narration.removeAttribute("data-crowded-out");
  narration.style.setProperty("--latest", `${narration.querySelector("p:last-child")?.offsetHeight ?? 0}px`);
  narration.toggleAttribute("data-crowded-out", story.querySelector(".tally")?.offsetHeight > 0 && story.scrollHeight > story.clientHeight);
  story.scrollTop = scrollTop;
}

function markEdges() {
  const windows = new Map();
  for (const scroller of page.querySelectorAll(SCROLLERS)) {
    const box = scroller.getBoundingClientRect();
    const edgesOf = (selector) => pinnedIn(scroller, selector).map((each) => each.getBoundingClientRect());
    const top = Math.max(box.top, ...edgesOf(HEADS).filter((head) => head.top <= box.top + SLACK).map((head) => head.bottom));
    const bottom = Math.min(box.bottom, ...edgesOf(FEET).filter((foot) => foot.bottom >= box.bottom - 24).map((foot) => foot.top));
    // One that is partly out of sight itself is left to the arrow of the scroller around it.
    const outer = windows.get(scroller.parentNode.closest(SCROLLERS)) ?? { top, bottom };
    const isInSight = outer.top - SLACK <= top && bottom <= outer.bottom + SLACK;
    windows.set(scroller, { top, bottom });

    const range = scroller.scrollHeight - scroller.clientHeight;
    // A list that opens at its end counts backwards from there.
    const above = scroller.scrollTop + (scroller.matches(".latest") ? range : 0);
    scroller.toggleAttribute("data-more-above", above > SLACK && isInSight);
    scroller.toggleAttribute("data-more-below", range - above > SLACK && isInSight);
    const places = { top, bottom, middle: box.left + box.width / 2, foot: box.bottom - bottom };
    for (const [name, place] of Object.entries(places)) scroller.style.setProperty(`--${name}`, `${Math.round(place)}px`);
  }
}

function pinnedIn(scroller, selector) {
  return [...scroller.querySelectorAll(selector)].filter((each) => each.closest(SCROLLERS) === scroller && getComputedStyle(each).position === "sticky");
}

new MutationObserver(() => {
  layOut();
  sizes.disconnect();
  for (const each of page.querySelectorAll(`:is(${SCROLLERS}), :is(${SCROLLERS}) > *`)) sizes.observe(each);
}).observe(page, { childList: true, characterData: true, subtree: true });
for (const name of ["scroll", "animationend"]) addEventListener(name, markEdges, { capture: true });
addEventListener("resize", layOut);
