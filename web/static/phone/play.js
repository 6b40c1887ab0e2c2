// A game in play, while eyes are open.

import { h } from "../shared/dom.js";
import { art, captions, die } from "../shared/pieces.js";
import { namesOf, roster, tally } from "../shared/players.js";
import { words } from "../shared/words.js";
import { menuButton, scroller, sheetButton } from "./controls.js";
import { asides, mainPrompt, offers, question } from "./question.js";
import { publicLog } from "./reading.js";
import { holdToPeek } from "./secrets.js";

const TALLY_ROWS = 3;
const NAMES_AWAITED = 5;

export function playScreen(view) {
  const { table, you } = view;
  const prompt = mainPrompt(view);
  const dealing = table.phase === "deal" && you.playing && !table.paused;
  return h(
    "div.screen.play",
    { class: dealing && "dealing" },
    dealing ? deal(table) : story(view, prompt),
    !dealing && you.flash && h("p.flash", you.flash),
    offers(view),
    prompt ? question(prompt, table) : idle(view, dealing),
    asides(view),
    table.paused && you.host && menuButton(words.play.resume, "resume"),
    !dealing &&
      h(
        "div.dock",
        you.playing && h("button.hold", holdToPeek, art("back"), words.play.hold),
        sheetButton(words.play.story, "log"),
      ),
  );
}

function deal(table) {
  return [
    h("div.narration", captions(table.captions)),
    h("button.card.hold", holdToPeek, art("back"), h("span", words.play.hold)),
  ];
}

function story({ table, you }, prompt) {
  return scroller(
    "story",
    words.play.table,
    table.unattended ? publicLog(table) : h("div.narration", captions(table.captions)),
    table.die && die(table.die),
    table.majority && tally(table, !prompt || prompt.kind === "vote" ? TALLY_ROWS : 1, you.id),
    table.facts.length > 0 && h("p.fact", table.facts.join(" ")),
    prompt && fallen(table),
  );
}

/** The choices name only the living. */
function fallen(table) {
  const say = words.players;
  const names = table.players
    .filter((player) => !player.alive)
    .map(({ name, badge }) => (badge ? say.withBadge(name, badge) : name));
  return names.length > 0 && h("p.small.fallen", say.outList(words.list(names)));
}

function idle({ table, you }, dealing) {
  const { unready } = table;
  const awaited = unready.length > NAMES_AWAITED ? words.play.stillReading(unready.length) : namesOf(table, unready);
  return h("div.idle", h("h2.hint", you.hint), dealing ? h("p.small", awaited) : roster(table, you.id));
}
