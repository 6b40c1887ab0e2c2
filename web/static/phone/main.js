// The phone page: it follows the seat's view, and draws the screen that the view calls for.

import { setClock } from "../shared/clock.js";
import { drawPage, h } from "../shared/dom.js";
import { skyOf } from "../shared/pieces.js";
import { followViews } from "../shared/stream.js";
import { words } from "../shared/words.js";
import { stayAwake } from "./awake.js";
import { bar, message, notices } from "./frame.js";
import { joinScreen } from "./join.js";
import { lobbyScreen } from "./lobby.js";
import { nightScreen } from "./night.js";
import { overScreen } from "./over.js";
import { playScreen } from "./play.js";
import { guardSecrets, peek } from "./secrets.js";
import { sheet } from "./sheets.js";
import { skyChanges, transition, wakingScreen } from "./sky.js";
import { change, hooks, state } from "./store.js";
import { settleOnChange } from "./taps.js";

function screenFor({ table, you }) {
  if (!you) return joinScreen;
  if (table.eyes_shut) return nightScreen;
  if (state.waking) return wakingScreen;
  return { lobby: lobbyScreen, over: overScreen }[table.phase] ?? playScreen;
}

function draw() {
  const { view, offline } = state;
  if (!view) {
    drawPage(h("main.centred", h("h1", words.brand), h("p", offline ? words.offline : words.connecting)));
    return;
  }
  const { table, you, prompts } = view;
  const screen = screenFor(view);
  const hadFocus = document.activeElement !== document.body;
  const opened = sheet(view);
  document.documentElement.dataset.sky = skyOf(table);
  drawPage(
    bar(view),
    h("main", { "data-phase": table.phase }, notices(view), screen(view), !opened && message(view)),
    opened,
    peek(view),
    transition(),
  );
  // The focus goes to the public heading, and never to a question, which a screen reader would say aloud.
  if (hadFocus && document.activeElement === document.body) {
    document.querySelector(opened ? "dialog .body" : "h1").focus({ preventScroll: true });
  }
  const asked = prompts.map(({ id, choices }) => [id, choices.flatMap((choice) => (choice.minor ? [] : choice.id))]);
  settleOnChange([screen.name, state.sheet, asked, table.request]);
  stayAwake(Boolean(you?.playing) && table.phase !== "over" && !table.unattended);
}

function receive(view) {
  const before = state.view;
  setClock(view.table);
  change({ view, offline: false, ...(before && consequences(before, view)) });
}

function consequences(before, view) {
  const { table, you, claim } = view;
  const changes = skyChanges(before.table, table);
  const lostSeat = before.you && !you;
  const dealt = table.phase === "deal" && before.table.phase !== "deal";
  const newCall = table.eyes_shut && (!before.table.eyes_shut || table.detail !== before.table.detail);
  if (lostSeat) changes.seatless = words.join.unseated;
  if (before.claim && !claim && !you) changes.seatless = words.join.lapsed;
  if (lostSeat || dealt || newCall || changes.waking) Object.assign(changes, { sheet: null, peeking: false });
  if (lostSeat || table.phase === "lobby" || dealt) Object.assign(changes, { drafts: {}, overTab: "reveal" });
  return changes;
}

hooks.draw = draw;
hooks.stream = followViews("/api/events", { onView: receive, onOffline: () => change({ offline: true }) });
guardSecrets();
draw();
