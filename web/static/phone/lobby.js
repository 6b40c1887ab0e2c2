// The lobby: what will be played, and by whom.

import { h } from "../shared/dom.js";
import { art, captions } from "../shared/pieces.js";
import { roster, scoreboard } from "../shared/players.js";
import { resource } from "../shared/requests.js";
import { words } from "../shared/words.js";
import { button, menuButton, scroller, sheetButton } from "./controls.js";
import { redraw, send } from "./store.js";

const say = words.lobby;
const readOdds = resource("/api/odds", redraw, { isFinal: ({ odds }) => odds !== null });

export function lobbyScreen({ table, you }) {
  const dealtIn = table.players.filter((player) => !player.away && !player.sitting_out);
  return h(
    "div.screen.lobby",
    scroller(
      "fill",
      say.title,
      h("div.billing", art(`game-${table.game}`), h("p.tagline", table.detail)),
      h(
        "div.panel",
        table.problem ? h("p.warning", table.problem) : h("p", table.lineup),
        table.advice && h("p.small", table.advice),
        you.host && !table.problem && odds(JSON.stringify([table.game, table.settings, dealtIn.length])),
      ),
      h("h2.label", words.players.here(dealtIn.length)),
      roster(table, you.id),
      table.scores.length > 0 && scoreboard(table),
      captions(table.captions),
    ),
    (!you.host || you.sitting_out) && h("p.hint", you.hint),
    h(
      "div.buttons",
      you.host && ["game", "settings", "bots"].map((id) => sheetButton(say[id], "menu", { path: [id], floor: 1 })),
      sheetButton(say.invite, "codes"),
      !you.host && sheetButton(say.seat, "seat"),
    ),
    you.sitting_out && button(say.sitIn, () => send("/api/seat", { sitting_out: false })),
    you.host && menuButton(say.deal, "deal", { disabled: Boolean(table.problem) }),
  );
}

function odds(deck) {
  const known = readOdds(deck)?.odds;
  if (!known) return null;
  const side = ({ label, share }) => h("li", { vars: { share } }, say.share(label, share));
  return h(
    "div.odds",
    known.sides.length > 0 && h("ul", known.sides.map(side)),
    h("p.small", say.odds(known.minutes)),
    known.lopsided && h("p.warning", say.lopsided),
  );
}
