// What is around every screen: the bar at the top, and the box's notices.

import { clock } from "../shared/clock.js";
import { h } from "../shared/dom.js";
import { announcer, banner } from "../shared/pieces.js";
import { words } from "../shared/words.js";
import { button, sheetButton } from "./controls.js";
import { send, state } from "./store.js";

export function bar({ table, you }) {
  const inGame = you && table.phase !== "lobby";
  const subtitle = you && (table.paused ? words.paused : inGame ? table.detail : you.name);
  const tool = (name, sheet) =>
    sheetButton(words.bar[name], sheet, {}, { class: `tool ${name}`, "aria-label": words.bar[name] });
  return h(
    "header",
    h("div.title", h("h1", { tabindex: -1 }, you ? table.heading : words.brand), subtitle && h("p", subtitle)),
    inGame && clock(table),
    h("div.tools", tool("rules", "guide"), you?.playing && tool("secrets", "secrets"), you && tool("more", "more")),
    announcer(table),
  );
}

export function notices({ table, you, claim }) {
  return h(
    "div.notices",
    state.offline && banner("offline", words.offline),
    table.request && !claim && request(table.request, you),
    table.notice && banner("notice", table.notice),
    table.faults.length > 0 && !table.eyes_shut && you && banner("faults", table.faults.join(" ")),
  );
}

function request({ kind, seat, text }, you) {
  const mine = you && you.id === seat;
  const label = mine && kind === "takeover" ? words.request.mine : words.request.refuse;
  return banner(
    "request",
    h("p", h("strong", text), " ", words.request.how),
    (mine || you?.host) && button(label, () => send("/api/refuse")),
  );
}

/** With eyes shut it is not read out, since only a called player has anything to be refused. */
export function message({ table }) {
  return state.message && h("p.message", { role: table.eyes_shut ? null : "alert" }, state.message);
}
