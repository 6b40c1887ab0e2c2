// Nobody can scroll a TV, and its text may not shrink. So what does not fit is shown in turns.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sure } from "../shared/sure.js";

const MS_A_LINE = 2000;
const LONGEST_MS = 8000;

/**
 * Counts round and round from 0 to just under `count`.
 * @param {number} count
 * @param {number} milliseconds
 */
export function useTurn(count, milliseconds) {
  const [turn, setTurn] = useState(0);
  const hasTurns = count > 1;
  useLayoutEffect(() => {
    if (!hasTurns) return;
    const timer = setInterval(() => setTurn((last) => last + 1), milliseconds);
    return () => clearInterval(timer);
  }, [hasTurns, milliseconds]);
  return turn % Math.max(1, count);
}

/**
 * Text, so many lines at a time.
 * @param {{ lines: number, children: Children }} props
 */
export function Reel({ lines, children }) {
  /** @type {Ref<HTMLDivElement>} */
  const strip = useRef(null);
  const [pages, setPages] = useState(1);
  useLayoutEffect(() => {
    const element = sure(strip.current);
    const observer = new ResizeObserver(() => {
      const length = Math.round(element.offsetHeight / parseFloat(getComputedStyle(element).lineHeight));
      setPages(Math.ceil(length / lines));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [lines]);
  const page = useTurn(pages, Math.min(lines * MS_A_LINE, LONGEST_MS));
  return (
    <div class="reel" style={{ "--lines": lines, "--page": page }}>
      <div ref={strip}>{children}</div>
    </div>
  );
}
