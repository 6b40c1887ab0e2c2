// What a page fetches when it needs it, such as the rules or the host's menu.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { get } from "./transport.js";
import { wordingOf, words } from "./words.js";

const FIRST_PAUSE_MS = 700;
const LONGEST_PAUSE_MS = 5000;

/**
 * The box's answer at `path`, fetched again whenever `version` or the wording changes, and retried until `isFinal`
 * accepts it. It is null until there is an answer, and while `path` is. With `keep`, an older version stands in meanwhile.
 * @template {GetPath} P
 * @param {P | null} path
 * @param {unknown} version
 * @param {{ keep?: boolean, onFailure?: (message: string) => void, isFinal?: (answer: Box.Gets[P]) => boolean }} options
 * @returns {Box.Gets[P] | null}
 */
export function useResource(path, version, { keep = false, onFailure, isFinal = () => true } = {}) {
  const wording = wordingOf(words);
  const [known, setKnown] = useState(/** @type {{ path: P, wording: string, version: unknown, body: Box.Gets[P] } | null} */ (null));
  /** @type {import("preact").RefObject<Promise<Box.Gets[P] | null>>} */
  const lastRequest = useRef(Promise.resolve(null));

  useLayoutEffect(() => {
    let wanted = true;
    /** @param {Error} error */
    function fail(error) {
      if (wanted) onFailure?.(error.message);
      return null;
    }
    /** @param {P} path */
    async function load(path) {
      for (let pause = FIRST_PAUSE_MS; wanted; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        // Requests wait their turn, so that a burst of changes costs two of them and answers stay in order.
        lastRequest.current = lastRequest.current.then(() => (wanted ? get(path).catch(fail) : null));
        const body = await lastRequest.current;
        if (body && isFinal(body)) return setKnown({ path, wording, version, body });
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    if (path !== null) load(path);
    return () => void (wanted = false);
  }, [path, wording, version]);

  return known?.path === path && known.wording === wording && (keep || known.version === version) ? known.body : null;
}
