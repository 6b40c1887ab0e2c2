// Where everything in the village stands. Lengths are in rem, and the screen is 30 high.

import { NOBODY } from "./picture.js";

export const [WIDTH, HEIGHT] = [160 / 3, 30];
const [TOP, BOTTOM] = [3.4, 26.4];
// What the village has of the screen's width when there is a panel beside it.
const NARROW_WIDTH = 36.5;
const MARGIN = 0.7;
// The small codes hang into the top right corner, and the large ones need this much above and below the middle.
const SMALL_CODES = { width: 4.7, y: 4.6 };
const LARGE_CODES_REACH = 7.2;
const LIT_CARD = 3.3;

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {ReturnType<typeof ringOf>} Ring */

/**
 * Seats go clockwise from the top. Each has a row of its own on its side, so that no two names can meet.
 * @param {import("./picture.js").Picture} picture
 * @param {number} codes How many codes there are.
 * @param {boolean} areCodesLarge
 */
export function ringOf({ seats, hasSide, centre, turned }, codes, areCodesLarge) {
  const count = Math.max(seats.length, 2);
  const [width, rows] = [hasSide ? NARROW_WIDTH : WIDTH, Math.ceil(count / 2)];
  const middle = { x: width / 2, y: (TOP + BOTTOM) / 2 };
  const rowHeight = (BOTTOM - TOP) / Math.max(rows, 5);
  const size = Math.min(hasSide ? 2.9 : rows > 3 ? 3.6 : 4.2, rowHeight * 0.92);
  const radius = hasSide ? 9.4 : rows > 5 ? 13.4 : 14.4;
  const reach = (BOTTOM - TOP - rowHeight) / 2;
  // With an odd number, the last row has one seat, at the very bottom.
  const isOdd = count % 2 === 1;
  const first = count > 2 ? -Math.min(Math.max(Math.cos(Math.PI / count), 0.7), 0.92) : 0;
  const last = isOdd ? 1 : -first;

  const places = seats.map((_, place) => {
    const isRight = place < rows;
    const row = isRight ? place : count - 1 - place;
    const share = row / Math.max(1, rows - 1);
    const height = first + (last - first) * share;
    const down = reach * (rows > 2 ? 2 * share - 1 : height);
    const isBesideCodes = areCodesLarge && Math.abs(down) - size / 2 < LARGE_CODES_REACH - 0.01;
    const least = Math.max(size * 1.45, isBesideCodes ? 1.4 + codes * 4.9 + size / 2 : 0);
    const across = isOdd && row === rows - 1 ? 0 : Math.max(radius * Math.sqrt(1 - height * height), least);
    const [x, y] = [middle.x + (isRight ? across : -across), middle.y + down];
    const isUnderCodes = !areCodesLarge && isRight && y - rowHeight / 2 < SMALL_CODES.y;
    const edge = Math.min(width, WIDTH - (isUnderCodes ? codes * SMALL_CODES.width : 0)) - middle.x;
    return { x, y, isRight, room: edge - across - size / 2 - 0.4 - MARGIN };
  });

  /** @type {Map<string, Point & { size: number }>} */
  const cards = new Map();
  seats.forEach(({ id }, place) => {
    const { x, y, isRight } = places[place];
    const card = Math.max(size * 0.75, turned.includes(id) ? LIT_CARD : 0);
    cards.set(id, { x: x - (isRight ? 1 : -1) * ((size + card) / 2 + 0.3), y, size: card });
  });
  const card = Math.min(4, (radius - size * 1.5) * 0.55);
  for (let place = 0; place < centre; place++) {
    cards.set(`centre-${place + 1}`, { x: middle.x + (place - (centre - 1) / 2) * card * 1.15, y: middle.y, size: card });
  }
  return { middle, size, radius, reach, places, cards, largestName: rowHeight > 2.8 ? 1.3 : 1, isSpacious: rowHeight > 4.5 };
}

/**
 * Where an arrow to or from a place ends, and how far short of that it stops.
 * @param {import("./picture.js").Picture} picture
 * @param {Ring} ring
 * @param {string} id
 */
export function anchorOf(picture, ring, id) {
  if (id === NOBODY) return { ...ring.middle, gap: 2.6 };
  const card = ring.cards.get(id);
  if (card && (picture.centre || picture.cards.has(id))) return { ...card, gap: card.size * 0.8 };
  const seat = ring.places[picture.seats.findIndex((each) => each.id === id)];
  return seat ? { ...seat, gap: ring.size * 0.68 } : null;
}

/**
 * The same, for an arrow that comes from a point to whoever stands in the middle.
 * @param {Ring} ring
 * @param {Point} from
 * @param {boolean} isCard A card is as wide all the way up, and a stage is wider at its foot.
 */
export function stageSeenFrom({ middle }, from, isCard) {
  const [dx, dy] = [Math.abs(from.x - middle.x), Math.abs(from.y - middle.y)];
  const [across, down] = isCard ? [5, 7.3] : [from.y < middle.y ? 3.5 : 5.4, 5.9];
  return { ...middle, gap: Math.hypot(dx, dy) * Math.min(across / dx, down / dy) };
}

/** @param {Point} point */
export function at({ x, y }) {
  return { "--x": x.toFixed(2), "--y": y.toFixed(2) };
}
