// Arrows across the village. Each deed has its own colour and its own line.

import { anchorOf, HEIGHT, stageSeenFrom, WIDTH } from "./ring.js";

const HEAD = "M0.15 0L-0.85 -0.52L-0.6 0L-0.85 0.52z";

/** @typedef {import("./ring.js").Point} Point */

/** @param {{ picture: import("./picture.js").Picture, ring: import("./ring.js").Ring }} props */
export function Arrows({ picture, ring }) {
  /** @param {Box.Arrow} arrow */
  function draw({ source, target, deed }) {
    const isToTheStage = target === (picture.large[0]?.at ?? picture.accused);
    const from = anchorOf(picture, ring, source);
    const to = from && isToTheStage ? stageSeenFrom(ring, from, picture.large.length > 0) : anchorOf(picture, ring, target);
    if (!from || !to || source === target) return null;
    const bend = isToTheStage ? towards(from, to, from.gap) : bendBetween(from, to, ring.middle);
    const [start, end] = isToTheStage ? [bend, towards(to, from, to.gap)] : [towards(from, bend, from.gap), towards(to, bend, to.gap)];
    const isMutual = deed === "bond" || deed === "trade";
    const [tail, neck] = [isMutual ? towards(start, bend, 0.5) : start, towards(end, bend, 0.5)];
    return (
      <g key={`${source} ${target} ${deed}`} class={`arrow ${deed}`} data-from={source} data-to={target}>
        <path class="shaft" pathLength={deed === "look" || deed === "trade" ? undefined : 1} d={`M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`} />
        <path class="head" d={HEAD} transform={pointing(end, bend)} />
        {isMutual && <path class="head" d={HEAD} transform={pointing(start, bend)} />}
      </g>
    );
  }
  return (
    <svg class="arrows" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {picture.arrows.map(draw)}
    </svg>
  );
}

/**
 * An arrow bows inwards, so that neighbours have room for one, and keeps to its own side of one that comes back.
 * @param {Point} from @param {Point} to @param {Point} middle
 */
function bendBetween(from, to, middle) {
  const half = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bowed = towards(half, middle, Math.min(6, Math.hypot(middle.x - half.x, middle.y - half.y) * 0.7));
  return { x: bowed.x + (dy / length) * 1.4, y: bowed.y - (dx / length) * 1.4 };
}

/** @param {Point} from @param {Point} to @param {number} distance */
function towards(from, to, distance) {
  const share = Math.min(0.9, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Point} tip @param {Point} from */
function pointing(tip, from) {
  return `translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI})`;
}
