// The end of a game: what really happened.

import { h } from "../shared/dom.js";
import { captions, entries } from "../shared/pieces.js";
import { awards, namesOf, reveal, scoreboard } from "../shared/players.js";
import { words } from "../shared/words.js";
import { button, menuButton, scroller } from "./controls.js";
import { change, state } from "./store.js";

const say = words.over;
const TABS = {
  reveal: (table) => [reveal(table), captions(table.captions.slice(-2))],
  awards: (table) => (table.awards.length ? awards(table) : h("p.small", say.noAwards)),
  recap: (table) => entries(table.recap),
  scores: scoreboard,
};

export function overScreen({ table, you }) {
  const won = table.winners.includes(you.id);
  const tab = (id) => button(say[id], () => change({ overTab: id }), { "aria-pressed": id === state.overTab });
  return h(
    "div.screen.over",
    h(
      "div.verdict",
      { class: won && "won" },
      h("h2", you.playing ? (won ? say.won : say.lost) : table.heading),
      table.winners.length > 0 && h("p.small", say.winners(namesOf(table, table.winners))),
    ),
    scroller("fill", say[state.overTab], TABS[state.overTab](table)),
    h("div.buttons.tabs", Object.keys(TABS).map(tab)),
    you.host ? menuButton(say.again, "to_lobby") : h("p.small.hint", you.hint),
  );
}
