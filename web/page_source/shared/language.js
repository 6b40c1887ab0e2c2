// The page's own words follow the language of its view, with no reload, so a call or a draft is not lost.

import { get, getInTheOpen } from "./transport.js";
import { setWords, words } from "./words.js";

/** @type {Map<string, Promise<Box.PageWords | undefined>>} */
const fetched = new Map([[words.language, Promise.resolve(words)]]);
let wanted = words.language;

/**
 * Call with each view. `redraw` is called if the words have changed. After a failure, the next view tries again.
 * @param {View} view
 * @param {() => void} redraw
 */
export async function followLanguage({ table: { language }, isLanguageSecret }, redraw) {
  wanted = language;
  if (language === words.language) return;
  if (!fetched.has(language)) {
    // In a game, a sealed answer of this size takes some beats, so it is sealed only if it has to be.
    const answer = (isLanguageSecret ? get : getInTheOpen)(`/api/words/${language}`);
    fetched.set(language, answer.catch(() => void fetched.delete(language)));
  }
  const other = await fetched.get(language);
  if (!other || wanted !== language || words === other) return;
  setWords(other);
  redraw();
}
