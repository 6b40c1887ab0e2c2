// The table, for a TV or a tablet. It asks for the public view, even in a browser that has a seat.

import { clock, setClock } from "../shared/clock.js";
import { drawPage, h } from "../shared/dom.js";
import { announcer, art, banner, captions, die, joinCodes, skyOf } from "../shared/pieces.js";
import { awards, namesOf, reveal, roster, scoreboard, tally } from "../shared/players.js";
import { resource } from "../shared/requests.js";
import { followViews } from "../shared/stream.js";
import { words } from "../shared/words.js";

const TALLY_ROWS = 3;
const SCORE_ROWS = 8;
const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5];
const readCodes = resource("/api/codes", draw);

let table = null;
let offline = false;

function draw() {
  if (!table) {
    drawPage(h("main.centred", h("h1", words.brand), h("p", offline ? words.offline : words.connecting)));
    return;
  }
  const codes = readCodes(table.url);
  const scores = table.scores.slice(0, SCORE_ROWS);
  const stage = { lobby, over }[table.phase] ?? play;
  document.documentElement.dataset.sky = skyOf(table);
  drawPage(
    h(
      "header",
      art(`game-${table.game}`),
      h("div", h("h1", table.heading), h("p", table.paused ? words.paused : table.detail)),
      clock(table),
      announcer(table),
    ),
    h(
      "main",
      { "data-phase": table.phase },
      h("div.stage", notices(), stage()),
      h("div.side", codes && !table.eyes_shut && joinCodes(codes), scores.length > 0 && scoreboard({ scores })),
    ),
    h("footer", captions(table.captions.slice(-3))),
  );
  shrinkToFit();
}

/** Nobody can scroll a TV. */
function shrinkToFit() {
  const root = document.documentElement;
  for (const zoom of ZOOMS) {
    root.style.setProperty("--zoom", zoom);
    if (root.scrollHeight <= innerHeight) return;
  }
}

function notices() {
  return [
    offline && banner("offline", words.offline),
    table.request && banner("request", `${table.request.text} ${words.request.how}`),
    table.notice && banner("notice", table.notice),
  ];
}

function lobby() {
  return [h("p.lead", table.problem ?? table.lineup), roster(table)];
}

function play() {
  return [
    table.die && die(table.die),
    table.majority && [h("p.lead", words.votes.needed(table.majority)), tally(table, TALLY_ROWS)],
    table.facts.map((fact) => h("p.lead", fact)),
    roster(table),
  ];
}

function over() {
  const winners = table.winners.length > 0 && h("p.lead", words.over.winners(namesOf(table, table.winners)));
  return [winners, reveal(table), awards(table)];
}

followViews("/api/events?public", {
  onView(view) {
    table = view.table;
    offline = false;
    setClock(table);
    draw();
  },
  onOffline() {
    offline = true;
    draw();
  },
});
addEventListener("resize", draw);
draw();
