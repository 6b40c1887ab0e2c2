// The pages' own words. The box puts page.toml, in the reader's language, into each page that it serves.

import { isolated } from "./direction.js";
import { sure } from "./sure.js";

/** @type {Box.PageWords} */
export let words = JSON.parse(sure(document.getElementById("words")).textContent);
const FIELD = /\{(\w+)(?::([^}]+))?\}/;

/**
 * Whoever calls this draws the page again.
 * @param {Box.PageWords} other
 */
export function setWords(other) {
  words = other;
  document.documentElement.lang = words.language;
  document.title = words.templates[`title.${document.documentElement.dataset.page}`];
}

/**
 * Whatever was worded under another of these is out of date.
 * @param {{ language: string, tone: string }} of
 */
export function wordingOf({ language, tone }) {
  return `${language} ${tone}`;
}

/**
 * The sentence for a key of page.toml. A test reads the keys from the source, so write each one out.
 * @param {string} key
 * @param {Record<string, string | number | boolean>} [values]
 */
export function text(key, values) {
  return fill(key, values).join("");
}

/**
 * The same in pieces, for a sentence in which a value is an element.
 * @param {string} key
 * @param {Record<string, Children>} [values]
 */
export function richText(key, values) {
  return fill(key, values);
}

/** @param {string[]} items */
export function list(items) {
  return items.map(isolated).join(words.grammar.between);
}

/** @param {string} key @param {Record<string, Children>} [values] */
function fill(key, values) {
  const [start, ...rest] = words.templates[key].split(FIELD);
  /** @type {Children[]} */
  const pieces = [start];
  while (rest.length) {
    const [field, forms, literal] = rest.splice(0, 3);
    const value = values?.[field];
    if (value === undefined) throw new Error(`${key} needs ${field}`);
    if (forms) pieces.push(plural(forms.split("/"), Number(value)), literal);
    else pieces.push(typeof value === "string" ? isolated(value) : value, literal);
  }
  return pieces;
}

/**
 * As in engine/wording/translator.py: a form for the exact number, or else the one that the language's rule picks.
 * @param {string[]} forms
 * @param {number} count
 */
function plural(forms, count) {
  const exact = forms.find((form) => form.startsWith(`${count}=`))?.replace(/^\d+=/, "");
  const place = Number(words.grammar.plural_forms[Math.min(count, 100 + (count % 100))]);
  return (exact ?? forms.filter((form) => !/^\d+=/.test(form))[place] ?? forms[forms.length - 1]).replaceAll("#", String(count));
}
