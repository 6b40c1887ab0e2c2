// What the phone keeps over a reload. A browser may refuse storage, and then it lasts only as long as the page.

/** @param {string} name @returns {unknown} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`duskbox.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * With null, it is forgotten. Returns the value.
 * @template T
 * @param {string} name
 * @param {T} value
 */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(`duskbox.${name}`, JSON.stringify(value));
    else localStorage.removeItem(`duskbox.${name}`);
  } catch {
    // The caller still has the value.
  }
  return value;
}
