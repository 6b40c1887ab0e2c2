// The phone page: it follows the seat's view, and draws the screen that the view calls for.

import "../shared/base.css";
import "../shared/pieces.css";
import "./frame.css";
import "./lobby.css";
import "./deck.css";
import "./play.css";
import "./cover.css";
import "./secrets.css";
import "./night.css";
import "./sheets.css";
import "./history.css";
import "./emblem.css";
import "./tour.css";
import "./wide.css";

import { useLayoutEffect, useRef } from "preact/hooks";
import { drawPage } from "../shared/drawing.js";
import { WithEmblems } from "../shared/emblems.jsx";
import { Connecting, skyOf } from "../shared/pieces.jsx";
import { followViews } from "../shared/stream.js";
import { sure } from "../shared/sure.js";
import { stayAwake } from "./awake.js";
import { goOffline, mayShowSecrets, shownView } from "./concealment.js";
import { CoverScreen } from "./cover.jsx";
import { layOut } from "./edges.js";
import { heldBack, RestingScreen } from "./evening.jsx";
import { Bar, Message } from "./frame.jsx";
import { JoinScreen } from "./join.jsx";
import { LobbyScreen } from "./lobby.jsx";
import { NightScreen } from "./night.jsx";
import { Notices } from "./notices.jsx";
import { IdleWarning } from "./open_seat.jsx";
import { OverScreen } from "./over.jsx";
import { PlayScreen } from "./play.jsx";
import { isOffer, mainPrompt } from "./question.jsx";
import { HeldCard } from "./secrets.jsx";
import { seats } from "./shared_phone.js";
import { hasSubject, SheetDialog } from "./sheets.jsx";
import { Transition, WakingScreen } from "./sky.jsx";
import { isAlone, isInPlay, page, state } from "./store.js";
import { useRestAfterChange } from "./taps.js";
import { loadUnsent } from "./unsent.js";
import { receive } from "./updates.js";

const SCREENS = { resting: RestingScreen, join: JoinScreen, night: NightScreen, waking: WakingScreen, lobby: LobbyScreen, over: OverScreen, cover: CoverScreen, play: PlayScreen };

/** @param {View} view */
function screenName(view) {
  const { table, you } = view;
  if (table.resting) return "resting";
  if (!you) return "join";
  if (table.eyes_shut && !isAlone(view)) return "night";
  if (state.waking) return "waking";
  if (table.phase === "lobby" || table.phase === "over") return table.phase;
  return you.id ? "play" : "cover";
}

/** @param {{ view: View }} props */
function Phone({ view }) {
  const { table, you } = view;
  const screen = screenName(view);
  // The name stands for what that screen needs of the view.
  const Screen = /** @type {(props: { view: View }) => Children} */ (SCREENS[screen]);
  const sheet = state.sheet && hasSubject(state.sheet, view) ? state.sheet : null;
  /** @type {Ref<HTMLElement>} */
  const main = useRef(null);

  useLayoutEffect(() => {
    document.documentElement.dataset.sky = skyOf({ ...table, eyes_shut: table.eyes_shut && !isAlone(view) });
    stayAwake((isInPlay(view) || Boolean(view.media)) && !table.unattended);
  });
  useLayoutEffect(() => scrollToStep(sure(main.current)), [screen, table.heading, mainPrompt(view)?.id]);
  // An offer comes above the question, where a small screen may have scrolled past it.
  const offer = view.prompts.find(isOffer)?.id;
  useLayoutEffect(() => void main.current?.querySelector(".offer")?.scrollIntoView({ block: "nearest" }), [offer]);
  useRestAfterChange(view, [screen, sheet, state.transition, state.peeking, view.phone?.turn, view.put_away?.can_ask]);
  // Between games a shared phone's seat is open only for as long as one of its sheets is.
  const isLeftOpen = view.cover && you?.id && !sheet && ["lobby", "over"].includes(table.phase);
  useLayoutEffect(() => void (isLeftOpen && queueMicrotask(() => seats.cover())), [isLeftOpen]);

  return (
    <>
      <Bar view={view} />
      {page.remote.stage?.(view)}
      {/* The key throws away all that one holder of a shared phone has scrolled or typed. */}
      <main key={view.cover && you?.id} ref={main} data-phase={table.phase}>
        <Notices view={view} />
        <Screen view={view} />
        {!sheet && <Message table={table} />}
      </main>
      {sheet ? <SheetDialog view={view} sheet={sheet} /> : <IdleWarning />}
      {state.peeking && you?.playing && <HeldCard view={{ ...view, you }} />}
      {state.transition && <Transition key={state.transition} kind={state.transition} />}
    </>
  );
}

/**
 * A new step opens at its question, however far the step before was scrolled.
 * @param {HTMLElement} main
 */
function scrollToStep(main) {
  layOut();
  for (const scroller of [main, ...main.querySelectorAll(".call")]) scroller.scrollTop = 0;
  main.querySelector(".screen > .question, .hand-over, .answered > .flash, .join form")?.scrollIntoView({ block: "nearest" });
}

/** @param {View} view */
function castOf({ table, mentions }) {
  return { emblems: table.emblems, mentions: { ...table.mentions, ...mentions } };
}

page.draw = () => {
  const view = heldBack(shownView());
  const hadFocus = document.activeElement !== document.body;
  drawPage(view ? <WithEmblems of={castOf(view)}><Phone view={view} /></WithEmblems> : <Connecting offline={state.offline} />);
  // Lost focus goes to the public heading, and never to a question, which a screen reader would say aloud.
  if (hadFocus && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (document.querySelector("dialog .body") ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  }
};
state.unsent = loadUnsent();
page.stream = followViews("/api/events", { onView: receive, onOffline: goOffline, isUrgent: mayShowSecrets, inCall: page.remote.inCall });
page.draw();
