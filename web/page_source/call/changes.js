// Draws the call's parts of the page again whenever something about the call has changed.

import { useLayoutEffect, useState } from "preact/hooks";

/** @type {Set<() => void>} */
const listeners = new Set();
let isDue = false;

/** Many changes at once make one call of each listener. */
export function changed() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    listeners.forEach((listener) => listener());
  });
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function useChanges() {
  const [, setCount] = useState(0);
  useLayoutEffect(() => onChange(() => setCount((count) => count + 1)), []);
}

/**
 * @template T
 * @typedef {{ read(): T | null, write(value: T): void }} Stored
 */

/**
 * What a page keeps across a reload. A browser that refuses storage just forgets it.
 * @template T
 * @param {string} name
 * @returns {Stored<T>}
 */
export function stored(name) {
  const key = `duskbox.${name}${location.pathname}`;
  /** @param {() => T | null} use */
  const attempt = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };
  return {
    read: () => attempt(() => JSON.parse(localStorage.getItem(key) ?? "null")),
    write: (value) => attempt(() => (localStorage.setItem(key, JSON.stringify(value)), value)),
  };
}
