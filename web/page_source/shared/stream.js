// Keeps one stream of views open while the page is in sight.
// A locked phone can lose its stream with no error, so a long silence counts as one.

import { useLayoutEffect, useState } from "preact/hooks";
import { setClock } from "./clock.jsx";
import { withNamesIsolated } from "./direction.js";
import { isReachable, readViews } from "./transport.js";

// The box pings every ten seconds.
const SILENCE_MS = 15_000;
const ECHO_MS = 2000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 4000;
// Together these two are under the two seconds for which a secret may outlast a break.
const CHECK_MS = 500;
const PROBE_PATIENCE_MS = 1400;

/** While `isUrgent()` holds, the box is also probed, to notice a silent break sooner than a missed ping would. */
export function followViews(path, { onView, onOffline, isUrgent = () => false }) {
  let connection = null;
  let retry;
  let pause = FIRST_PAUSE_MS;
  let lastHeard = now();
  let probesAnswered = 0;
  let unreachable = false;

  function close() {
    clearTimeout(retry);
    connection?.abort();
    connection = null;
  }

  async function reopen() {
    close();
    if (document.hidden) return;
    connection = new AbortController();
    const { signal } = connection;
    const opened = (lastHeard = now());
    await readViews(path, { signal, onBytes: hear, onView: deliver }).catch(() => {});
    if (signal.aborted) return;
    close();
    // The box may end a stream that worked, so only one that brought nothing means that it is gone.
    if (lastHeard === opened) onOffline();
    retry = setTimeout(reopen, pause * (0.75 + Math.random() / 4));
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }

  function hear() {
    lastHeard = now();
    pause = FIRST_PAUSE_MS;
  }

  function deliver(view) {
    unreachable = false;
    setClock(view.table);
    // In a task of its own, so that an error in drawing is reported, and not taken for a broken stream.
    queueMicrotask(() => onView(withNamesIsolated(view, view.table)));
  }

  async function probe() {
    const [heard, answered] = [lastHeard, probesAnswered];
    if (await isReachable(PROBE_PATIENCE_MS)) {
      probesAnswered += 1;
      if (unreachable) reopen();
      unreachable = false;
    } else if (lastHeard === heard && probesAnswered === answered) {
      unreachable = true;
      onOffline();
    }
  }

  setInterval(() => {
    if (!connection) return;
    if (isUrgent()) probe();
    if (since(lastHeard) < SILENCE_MS) return;
    onOffline();
    reopen();
  }, CHECK_MS);
  document.addEventListener("visibilitychange", reopen);
  addEventListener("online", reopen);
  addEventListener("offline", reopen);
  addEventListener("pageshow", (event) => event.persisted && reopen());
  addEventListener("pagehide", close);
  reopen();

  /** An action that is not echoed by a view shows a dead stream sooner than a missed ping does. */
  function expectView() {
    const before = lastHeard;
    setTimeout(() => lastHeard === before && reopen(), ECHO_MS);
  }

  return { reopen, expectView };
}

/** The public table, even in a browser that has a seat. It is null until the box has answered. */
export function usePublicTable() {
  const [state, setState] = useState({ table: null, offline: false });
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

/** The steady clock may stand still while a phone sleeps, and the wall clock may be set back. */
function since(moment) {
  return Math.max(performance.now() - moment.steady, Date.now() - moment.wall);
}
