// Works out what is on show: the scene, the game's standing tableau, and that of the line that is being said.

import { skyOf } from "../shared/pieces.jsx";
import { marksOf, votersFor, votesFor } from "../shared/players.jsx";
import { list, text } from "../shared/words.js";

export const NOBODY = "nobody";
// No game seats more, but a lobby can.
const MOST_SEATS = 20;
const MOST_LARGE_CARDS = 3;

/** @typedef {ReturnType<typeof pictureOf>} Picture */
/** @typedef {Picture["seats"][number]} Sitter */

/** @param {Table} table @param {Box.ShowView | null} show */
export function pictureOf(table, show) {
  const said = table.tableau ?? null;
  const isReplay = Boolean(said?.heading);
  const isOver = table.phase === "over" && !table.resting && !said;
  const standing = isReplay ? null : (show?.tableau ?? null);
  const tableau = said ?? standing;
  const revealed = isOver ? (table.reveal ?? []).map(({ player, art, text: name }) => ({ at: player, art, name })) : [];
  const cards = new Map([...(standing?.cards ?? []), ...revealed, ...(said?.cards ?? [])].map((card) => [card.at, card]));
  const isCentreUp = cards.has("centre-1");
  const centre = isOver && !isCentreUp ? 0 : said?.centre || standing?.centre || 0;
  const votes = isReplay || isOver ? [] : Object.entries(table.votes).map(([source, target]) => ({ source, target, deed: /** @type {const} */ ("vote") }));
  const swaps = said?.swap ? [{ source: said.swap[0], target: said.swap[1], deed: /** @type {const} */ ("trade") }] : [];
  /** @type {Box.Arrow[]} */
  const arrows = [...votes, ...(tableau?.arrows ?? []), ...swaps];
  const accused = (!isReplay && !isOver && table.accused) || null;
  const proposed = (table.proposals ?? []).flatMap(({ choices }) => choices);
  const lit = isOver ? table.winners : (said?.lit ?? [...(standing?.lit ?? []), ...(show?.named ?? []), ...proposed, ...(accused ? [accused] : [])]);
  const turned = said?.cards.filter(({ at }) => said.lit.includes(at)) ?? [];
  // A large card must hide neither the cards in the centre, nor any arrow but those that point at it.
  const hidesNoArrow = !arrows.length || (turned.length === 1 && !centre && arrows.every(({ target }) => target === turned[0].at));
  const isRoomForLarge = turned.length <= MOST_LARGE_CARDS && hidesNoArrow && !isCentreUp;
  const large = isRoomForLarge ? turned : [];
  const sky = said?.sky ?? standing?.sky;

  /** @param {Player} player */
  function sitter(player) {
    const { id } = player;
    const marks = isReplay ? [] : marksOf(table, player);
    const card = cards.get(id);
    // A large card names itself, once it has turned over.
    const told = tableau?.notes[id] ?? (card && large.includes(card) ? "" : card?.name);
    return {
      id,
      name: player.name,
      // A seat that is out looks it, so its card or badge gets the room.
      note: told ?? (!player.alive && !isReplay && player.badge ? player.badge : list(marks)),
      isOut: said?.out ? said.out.includes(id) : !isOver && Boolean(!player.alive || player.away || player.sitting_out),
      isLit: lit.includes(id),
      leads: isOver ? table.winners.includes(id) : id === (said?.leader ?? standing?.leader),
      answer: /** @type {boolean | undefined} */ (tableau?.answers[id]),
      votes: votes.length && votersFor(table, id).length ? votesFor(table, id) : null,
      wins: table.phase === "lobby" ? (table.scores.find((score) => score.id === id)?.wins ?? 0) : 0,
      claimed: table.board?.find((row) => row.player === id)?.art ?? null,
    };
  }

  return {
    sky: sky && !table.eyes_shut ? skyOf({ ...table, sky }) : skyOf(table),
    heading: said?.heading ?? table.heading,
    detail: table.paused && !table.resting ? text("paused") : isReplay ? text("over.recap") : table.detail,
    seats: inTheCircle(table).map(sitter),
    isReplay,
    isOver,
    isSpeaking: show?.speaking ?? false,
    // Only the narrator's own spotlight leaves the rest in the shade.
    isDimmed: Boolean(said?.lit.length),
    hasSide: !isOver && !said?.centre && Boolean(table.track_details?.past.length || table.board?.length),
    lit,
    arrows,
    cards,
    large,
    turned: turned.length <= MOST_LARGE_CARDS ? turned.map(({ at }) => at) : [],
    centre,
    swap: said?.swap ?? null,
    accused,
    // Where the middle is taken, they wait below for the narrator to finish.
    areFactsInTheMiddle: !(arrows.length || accused || centre || table.majority || table.die || table.track_details),
    facts: isReplay || isOver ? [] : (table.facts ?? []),
  };
}

/**
 * In the lobby they stand as they will be dealt, with the bots last. Of a crowd, those who will play are shown first.
 * @param {Table} table
 */
function inTheCircle({ phase, players }) {
  if (phase !== "lobby") return players;
  const shown = players.length > MOST_SEATS ? players.filter((player) => !player.away && !player.sitting_out) : players;
  return [...shown].sort((a, b) => Number(a.bot) - Number(b.bot)).slice(0, MOST_SEATS);
}
