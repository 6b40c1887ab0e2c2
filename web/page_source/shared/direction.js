// A right-to-left name pulls the punctuation, numbers and names beside it into its own direction.
// Unicode's isolate marks prevent that. The box sends plain sentences, so the page adds the marks.

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
const HAS_RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT, "u");
// A name that is part of a longer word, or of a right-to-left sentence, belongs with its neighbours.
const JOINS_BEFORE = new RegExp(`(\\p{L}|${RIGHT_TO_LEFT} )$`, "u");
const JOINS_AFTER = new RegExp(`^(\\p{L}| ${RIGHT_TO_LEFT})`, "u");
// These fields fill inputs and are sent back, so they have to stay as they were typed.
const EDITABLE = ["name", "say_as", "value"];

/** @param {string} words */
export function isolated(words) {
  return HAS_RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words;
}

/**
 * A copy of something that the box sent, with the names of this table isolated in every sentence.
 * @template T
 * @param {T} data
 * @param {Named} table
 * @returns {T}
 */
export function withNamesIsolated(data, { players, watchers }) {
  const names = [...players, ...watchers].map(({ name }) => name).filter((name) => HAS_RIGHT_TO_LEFT.test(name));
  if (!names.length) return data;
  const longestFirst = names.sort((a, b) => b.length - a.length);
  const anyName = new RegExp(longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  /** @param {string} name @param {number} start @param {string} sentence */
  const isolate = (name, start, sentence) =>
    JOINS_BEFORE.test(sentence.slice(0, start)) || JOINS_AFTER.test(sentence.slice(start + name.length))
      ? name
      : isolated(name);
  return JSON.parse(JSON.stringify(data), (field, value) =>
    typeof value === "string" && !EDITABLE.includes(field) ? value.replace(anyName, isolate) : value,
  );
}
