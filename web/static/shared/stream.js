// Keeps one stream of views open while the page is in sight.
// A locked phone can lose its stream with no error, so silence counts as one.

const SILENCE_MS = 15_000; // The box pings every ten seconds.
const ECHO_MS = 2000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 4000;

export function followViews(url, { onView, onOffline }) {
  let source = null;
  let retry;
  let pause = FIRST_PAUSE_MS;
  let answered = false;
  let last = now();

  function close() {
    clearTimeout(retry);
    source?.close();
    source = null;
  }

  function reopen() {
    close();
    if (document.hidden) return;
    answered = false;
    last = now();
    source = new EventSource(url);
    source.addEventListener("ping", hear);
    source.onmessage = (event) => {
      hear();
      onView(JSON.parse(event.data));
    };
    // A browser gives up for good on a refusal such as 429, so the page does its own retrying.
    source.onerror = () => {
      close();
      if (!answered) onOffline();
      retry = setTimeout(reopen, pause * (0.75 + Math.random() / 4));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    };
  }

  function hear() {
    answered = true;
    last = now();
    pause = FIRST_PAUSE_MS;
  }

  setInterval(() => {
    if (!source || since(last) < SILENCE_MS) return;
    onOffline();
    reopen();
  }, 500);
  document.addEventListener("visibilitychange", reopen);
  addEventListener("online", reopen);
  addEventListener("offline", reopen);
  addEventListener("pageshow", (event) => event.persisted && reopen());
  addEventListener("pagehide", close);
  reopen();

  /** An action that is not echoed by a view shows a dead stream sooner than a missed ping does. */
  function expectView() {
    const before = last;
    setTimeout(() => last === before && reopen(), ECHO_MS);
  }

  return { reopen, expectView };
}

function now() {
  return { steady: performance.now(), wall: Date.now() };
}

/** The steady clock may stand still while a phone sleeps, and the wall clock may be set back. */
function since(moment) {
  return Math.max(performance.now() - moment.steady, Date.now() - moment.wall);
}
