// Names are never cut short, as two may differ only at the end. To keep each word whole, a name is set smaller,
// and a grid of names has fewer columns. The widths are measured here, and pieces.css does the rest.

import { Emblem, Sentence, useEmblem } from "./emblems.jsx";
import { classes } from "./pieces.jsx";
import { sure } from "./sure.js";

// Widths are in em. A longer word than this gets a row to itself, rather than widen every column.
const WIDEST_IN_A_COLUMN = 9;
const LONG_WORD = 4;
const LONG_NAME = 7;

const ruler = sure(document.createElement("canvas").getContext("2d"));

/** @param {string} words */
function widthOf(words) {
  ruler.font = `600 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  // Small type runs a little wider than its size suggests.
  return Math.ceil(ruler.measureText(words).width * 1.04) / 100;
}

/** @type {Map<string, { whole: number, word: number }>} */
const widths = new Map();

/** @param {string} name */
function measure(name) {
  if (!widths.has(name)) {
    widths.set(name, { whole: widthOf(name), word: Math.max(...name.replaceAll("-", "- ").split(" ").map(widthOf)) });
  }
  return sure(widths.get(name));
}

/**
 * With the `id` of a seat, it has that seat's emblem.
 * @param {{ id?: string | null, children: string }} props
 */
export function Name({ id, children: name }) {
  const { whole, word } = measure(name);
  const emblem = useEmblem(id);
  const label = (
    <span class={classes("name", whole > LONG_NAME && "long", word > LONG_WORD && "long-word")} style={{ "--word": word, "--whole": whole }}>
      <span translate={false}>
        <Sentence mentions={emblem && []}>{name}</Sentence>
      </span>
    </span>
  );
  if (!emblem) return label;
  return (
    <span class="tag">
      <Emblem of={emblem} />
      {label}
    </span>
  );
}

/**
 * The class for the cell that holds this name.
 * @param {string} name
 */
export function cellClass(name) {
  return measure(name).word > WIDEST_IN_A_COLUMN && "whole-row";
}

/**
 * The style for a grid of these names, with at most so many columns.
 * @param {string[]} names
 * @param {number} columns
 */
export function gridStyle(names, columns = columnsFor(names)) {
  const count = names.length;
  // A tablet has these columns instead, upright and on its side: see wide.css.
  const [upright, across] = count > 12 ? [3, 4] : count > 4 ? [2, 3] : [1, 2];
  const wide = { "--upright": upright, "--upright-rows": Math.ceil(count / upright), "--across": across, "--across-rows": Math.ceil(count / across) };
  return { "--columns": columns, "--widest": widestWord(names), ...wide };
}

/**
 * How wide a cell must be to keep these names' words whole, in em.
 * @param {string[]} names
 */
export function widestWord(names) {
  return Math.max(0, ...names.map((name) => measure(name).word).filter((width) => width <= WIDEST_IN_A_COLUMN));
}

/**
 * The most lines that one of these names may take in a cell of this width, in em.
 * @param {string[]} names
 * @param {number} width
 */
export function linesFor(names, width) {
  /** @param {string} name */
  const lines = (name) => {
    const fewest = Math.ceil(measure(name).whole / width);
    return fewest > 1 ? Math.max(fewest, Math.min(fewest + 1, name.split(/[ -]/).length)) : 1;
  };
  return Math.max(1, ...names.map(lines));
}

/** @param {string[]} names */
export function columnsFor(names) {
  if (names.length > 15 && names.every((name) => measure(name).whole <= LONG_NAME)) return 4;
  return names.length > 8 ? 3 : 2;
}
