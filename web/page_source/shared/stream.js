// Keeps one stream of views open while the page is in sight.
// A locked phone can lose its stream with no error, so a long silence counts as one.

import { useLayoutEffect, useState } from "preact/hooks";
import { setClock } from "./clock.jsx";
import { withNamesIsolated } from "./direction.js";
import { followLanguage } from "./language.js";
import { loadPictures } from "./pictures.js";
import { carrier } from "./transport.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 4000;
// Together these two are under the two seconds for which a secret may outlast a break.
const CHECK_MS = 250;
const URGENT_SILENCE_MS = 1600;
// A tap just before the phone is locked still has a beat to leave on.
const LINGER_MS = 1000;

/**
 * While `isUrgent()` holds, a few missed beats count as being offline, though the stream is given longer.
 * A page that is `inCall` keeps its stream while it is out of sight.
 * @param {string} path
 * @param {{ onView: (view: View) => void, onOffline: () => void, isUrgent?: () => boolean, inCall?: boolean }} options
 */
export function followViews(path, { onView, onOffline, isUrgent = () => false, inCall = false }) {
  const isHidden = () => document.hidden && !inCall;
  /** @type {AbortController | null} */
  let connection = null;
  /** @type {Timer} */
  let timer;
  let pause = FIRST_PAUSE_MS;
  let lastHeard = now();
  /** @type {typeof lastHeard | null} */
  let heardByLastCheck = null;
  // The latest view, and whether it is to be shown again when the stream next speaks.
  /** @type {View | null} */
  let latest = null;
  let wasSilent = false;

  function close() {
    clearTimeout(timer);
    connection?.abort();
    connection = latest = null;
  }

  async function reopen() {
    close();
    if (isHidden()) return;
    connection = new AbortController();
    const { signal } = connection;
    const opened = (lastHeard = now());
    await carrier.readViews(path, { signal, onBytes: hear, onView: deliver }).catch(() => {});
    if (signal.aborted) return;
    close();
    // The box may end a stream that worked, so only one that brought nothing means that it is gone.
    if (lastHeard === opened || isUrgent()) onOffline();
    timer = setTimeout(reopen, pause * (0.75 + Math.random() / 4));
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }

  function hear() {
    lastHeard = now();
    pause = FIRST_PAUSE_MS;
    // After the rest of this frame, which may bring a newer view.
    if (wasSilent) queueMicrotask(() => wasSilent && latest && deliver(latest));
  }

  /** @param {View} view @param {ClockReading | null} [clock] */
  function deliver(view, clock) {
    [latest, wasSilent] = [view, false];
    loadPictures(view.table.game);
    if (isHidden()) return;
    if (clock) setClock(clock);
    followLanguage(view, () => latest && !wasSilent && deliver(latest));
    // In a task of its own, so that an error in drawing is reported, and not taken for a broken stream.
    queueMicrotask(() => onView(withNamesIsolated(view, view.table)));
  }

  function check() {
    // A page that was busy has yet to read what came meanwhile, so it takes two checks to find a silence.
    const silence = connection && heardByLastCheck === lastHeard ? since(lastHeard) : 0;
    heardByLastCheck = lastHeard;
    if (silence < (isUrgent() ? URGENT_SILENCE_MS : carrier.silenceMs)) return;
    wasSilent = true;
    onOffline();
    if (silence >= carrier.silenceMs) reopen();
  }

  function followVisibility() {
    if (!document.hidden) return reopen();
    if (inCall) return;
    clearTimeout(timer);
    timer = setTimeout(close, LINGER_MS);
  }

  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("online", reopen);
  addEventListener("offline", reopen);
  addEventListener("pageshow", (event) => event.persisted && reopen());
  addEventListener("pagehide", () => {
    carrier.sendLast?.();
    close();
  });
  reopen();

  return { reopen };
}

/** The public table, even in a browser that has a seat. It is null until the box has answered. */
export function usePublicTable() {
  const [state, setState] = useState({ table: /** @type {Table | null} */ (null), offline: false });
  useLayoutEffect(() => {
    followViews("/api/events?public", {
      onView: ({ table }) => setState({ table, offline: false }),
      onOffline: () => setState(({ table }) => ({ table, offline: true })),
    });
  }, []);
  return state;
}

function now() {
  return { steady: performance.now(), wall: Date.now() };
}

/**
 * The steady clock may stand still while a phone sleeps, and the wall clock may be set back.
 * @param {ReturnType<typeof now>} moment
 */
function since(moment) {
  return Math.max(performance.now() - moment.steady, Date.now() - moment.wall);
}
