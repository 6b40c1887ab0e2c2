// What is public and fetched when asked for: the rules, the log, the players and the join code.

import { h } from "../shared/dom.js";
import { joinCodes } from "../shared/pieces.js";
import { nameOf, standing } from "../shared/players.js";
import { resource } from "../shared/requests.js";
import { words } from "../shared/words.js";
import { scroller } from "./controls.js";
import { cardList } from "./secrets.js";
import { redraw } from "./store.js";

const guides = {};
const readLog = resource("/api/log", redraw, { keep: true });
const readCodes = resource("/api/codes", redraw);
const loading = h("p.small", words.loading);

export function guideSheet({ table }) {
  guides[table.game] ??= resource(`/api/guide/${table.game}`, redraw);
  const guide = guides[table.game]();
  const body = guide && [
    h("h3", guide.title),
    guide.rules.map((paragraph) => h("p", paragraph)),
    h("h3.label", words.guide.cards),
    cardList(guide.cards),
  ];
  return { title: words.guide.title, tall: true, body: body ?? loading };
}

export function publicLog(table) {
  const log = readLog(`${table.log_length} ${table.heading}`)?.log;
  const lines = log?.map(({ text, spoken }) => h("p", { class: spoken && "spoken" }, text)) ?? loading;
  const content = log?.length === 0 ? h("p.small", words.play.noStory) : lines;
  return scroller("log.latest", words.play.storyTitle, h("div", content));
}

export function logSheet({ table }) {
  return { title: words.play.storyTitle, tall: true, body: publicLog(table) };
}

export function playersSheet({ table }) {
  const line = (name, notes) => h("li.row", h("span", name), h("span.value", words.list(notes)));
  const vote = ({ id }) => (table.votes[id] ? [words.players.votesFor(nameOf(table, table.votes[id]))] : []);
  return {
    title: words.players.title,
    body: h(
      "ul.rows",
      table.players.map((player) => line(player.name, [...standing(table, player), ...vote(player)])),
      table.watchers.map((watcher) => line(watcher.name, [words.players.watching])),
    ),
  };
}

export function codesSheet({ table }) {
  const codes = readCodes(table.url);
  return { title: words.codes.title, body: codes ? joinCodes(codes) : loading };
}
