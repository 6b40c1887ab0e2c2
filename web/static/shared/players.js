// The players as the public sees them: who is here, who votes for whom, and how it all ended.

import { h } from "./dom.js";
import { art } from "./pieces.js";
import { words } from "./words.js";

export function nameOf(table, id) {
  return [...table.players, ...table.watchers].find((player) => player.id === id)?.name ?? "";
}

export function namesOf(table, ids) {
  return words.list(ids.map((id) => nameOf(table, id)));
}

export function votersFor(table, id) {
  return Object.keys(table.votes).filter((voter) => table.votes[voter] === id);
}

/** Roughly how many Latin letters wide a name is. */
function breadth(name) {
  return [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) > 0x2e7f ? 2 : 1), 0);
}

/** Names are never cut short, as two may differ only at the end. A long one is set smaller. */
export function name(text) {
  return h("span.name", { class: breadth(text) > 12 && "long" }, text);
}

export function columnsFor(names) {
  if (names.length > 15 && names.every((text) => breadth(text) <= 8)) return 4;
  return names.length > 8 ? 3 : 2;
}

export function standing(table, player) {
  const say = words.players;
  const marks = [
    table.winners.includes(player.id) && say.winner,
    player.left ? say.left : !player.alive && say.out,
    player.badge,
    table.unready?.includes(player.id) && say.reading,
    table.phase === "lobby" && [player.host && say.host, player.bot && say.bot],
    player.away ? say.away : player.sitting_out && say.sittingOut,
  ];
  return marks.flat().filter(Boolean);
}

/** The inside of a player's tile. Its size never depends on the votes, so that no button moves. */
export function tileFace(table, id, label, note) {
  const voters = votersFor(table, id);
  return [
    name(label),
    h("span.note", voters.length ? namesOf(table, voters) : note),
    voters.length > 0 &&
      h("span.count", { role: "img", "aria-label": words.votes.count(voters.length) }, String(voters.length)),
  ];
}

export function roster(table, me) {
  const tile = (player) => {
    const note = words.list([...(player.id === me ? [words.players.you] : []), ...standing(table, player)]);
    const absent = !player.alive || player.away || player.sitting_out;
    const props = { key: player.id, class: absent ? "absent" : player.id === me && "mine" };
    return h("li.tile", props, tileFace(table, player.id, player.name, note));
  };
  const columns = Math.max(3, columnsFor(table.players.map((player) => player.name)));
  return h("ul.tiles.roster", { "aria-label": words.players.title, vars: { columns } }, table.players.map(tile));
}

/** Those with most votes, and the viewer, who has no button of their own to show theirs. */
export function tally(table, rows, me) {
  const ranked = table.players
    .map((player) => ({ ...player, voters: votersFor(table, player.id) }))
    .filter(({ voters }) => voters.length)
    .sort((a, b) => b.voters.length - a.voters.length)
    .filter(({ id }, place) => place < rows || id === me);
  const row = ({ id, name: label, voters }) =>
    h(
      "li",
      { key: id, class: id === me && "mine", vars: { share: voters.length / table.majority } },
      h("strong", id === me ? words.votes.you : label),
      h("span.voters", namesOf(table, voters)),
      h("span.score", words.votes.of(voters.length, table.majority)),
    );
  return ranked.length > 0 && h("ul.tally", { "aria-label": words.votes.title }, ranked.map(row));
}

export function reveal(table) {
  const row = ({ player, art: picture, text }) => {
    const won = table.winners.includes(player);
    return h(
      "li",
      { class: won && "winner", "data-wordy": text.length > 36 },
      art(picture),
      h("div", name(nameOf(table, player)), won && h("span.unseen", words.players.winner), h("p", text)),
    );
  };
  return h("ul.reveal", table.reveal.map(row));
}

export function awards(table) {
  const row = ({ players, title, reason }) =>
    h("li", h("span.label", title), h("strong", namesOf(table, players)), h("p", reason));
  return h("ul.awards", table.awards.map(row));
}

export function scoreboard(table) {
  const say = words.scores;
  const row = (seat) =>
    h("tr", h("th", { scope: "row" }, seat.name), h("td", `${seat.wins}`), h("td", `${seat.games}`));
  return h(
    "table.scores",
    h("caption.label", say.title),
    h("thead", h("tr", [say.player, say.wins, say.games].map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", table.scores.map(row)),
  );
}
