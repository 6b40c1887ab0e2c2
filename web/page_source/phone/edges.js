// A phone draws no scroll bar, and a list may end flush with its edge. So an arrow marks each edge that hides something.
// The edges are measured here, and frame.css draws the arrows.

import { shrinkToFit } from "../shared/fitting.js";
import { sure } from "../shared/sure.js";

const SCROLLERS = "main, .scroller, .notices, .faces";
// What stays at an edge while the rest scrolls behind it.
const HEADS = ".call .asking, .fairness";
const FEET = ".actions, .screen > .primary, .screen > .dock";
// Less than this is only padding or rounding.
const SLACK = 3;

const page = sure(document.getElementById("page"));
const sizes = new ResizeObserver(markEdges);

/** Runs by itself after any change to the page. Call it before scrolling to something that was just drawn. */
export function layOut() {
  for (const heading of allIn(page, "header h1")) shrinkToFit(heading, { across: true });
  allIn(page, ".narration").forEach(keepLatestCaptionWhole);
  markEdges();
}

/**
 * Earlier captions give way to it. Only the tally comes first, and where both don't fit it is left under Story.
 * @param {HTMLElement} narration
 */
function keepLatestCaptionWhole(narration) {
  const story = sure(narration.parentElement);
  const { scrollTop } = story;
  narration.removeAttribute("data-crowded-out");
  narration.style.setProperty("--latest", `${allIn(narration, "p:last-child")[0]?.offsetHeight ?? 0}px`);
  narration.toggleAttribute("data-crowded-out", allIn(story, ".tally")[0]?.offsetHeight > 0 && story.scrollHeight > story.clientHeight);
  story.scrollTop = scrollTop;
}

function markEdges() {
  /** @type {Map<Element | null | undefined, { top: number, bottom: number }>} */
  const windows = new Map();
  for (const scroller of allIn(page, SCROLLERS)) {
    const box = scroller.getBoundingClientRect();
    /** @param {string} selector */
    const edgesOf = (selector) => pinnedIn(scroller, selector).map((each) => each.getBoundingClientRect());
    const top = Math.max(box.top, ...edgesOf(HEADS).filter((head) => head.top <= box.top + SLACK).map((head) => head.bottom));
    const bottom = Math.min(box.bottom, ...edgesOf(FEET).filter((foot) => foot.bottom >= box.bottom - 24).map((foot) => foot.top));
    // One that is partly out of sight itself is left to the arrow of the scroller around it.
    const outer = windows.get(scroller.parentElement?.closest(SCROLLERS)) ?? { top, bottom };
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

/** @param {Element} element @param {string} selector @returns {HTMLElement[]} */
function allIn(element, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(selector))];
}

/** @param {Element} scroller @param {string} selector */
function pinnedIn(scroller, selector) {
  return allIn(scroller, selector).filter((each) => each.closest(SCROLLERS) === scroller && getComputedStyle(each).position === "sticky");
}

new MutationObserver(() => {
  layOut();
  sizes.disconnect();
  for (const each of page.querySelectorAll(`:is(${SCROLLERS}), :is(${SCROLLERS}) > *`)) sizes.observe(each);
}).observe(page, { childList: true, characterData: true, subtree: true });
for (const name of ["scroll", "animationend"]) addEventListener(name, markEdges, { capture: true });
addEventListener("resize", layOut);
