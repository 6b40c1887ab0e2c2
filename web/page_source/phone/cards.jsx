// The board of claims, and the cards on the table while the narrator tells of them. All of it is public.

import "./cards.css";
import { Named, Sentence } from "../shared/emblems.jsx";
import { Art, classes } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";

const CENTRE = "centre-";
const MOST_ABREAST = 5;

/** @param {Table} table @param {string} place */
export function placeName(table, place) {
  return place.startsWith(CENTRE) ? text("players.centre", { number: place.slice(CENTRE.length) }) : nameOf(table, place);
}

/** @param {{ table: GameTable }} props */
export function Board({ table }) {
  if (!table.board) return null;
  if (!table.board.length) return <p class="small">{text("board.empty")}</p>;
  return (
    <ul class="board" aria-label={text("board.title")} aria-live="polite">
      {table.board.map(({ player, art, claims }) => (
        <li key={player}>
          <Art id={art ?? "back"} />
          <p>
            <strong>
              <Named id={player}>{nameOf(table, player)}</Named>
            </strong>
            {claims.map((claim) => [" ", <Sentence key={claim}>{claim}</Sentence>])}
          </p>
        </li>
      ))}
    </ul>
  );
}

/**
 * The captions say the same, so a screen reader passes over it.
 * @param {{ table: GameTable }} props
 */
export function Cards({ table }) {
  const [tableau, players] = [sure(table.tableau), table.players];
  const { cards, lit, swap, arrows, out } = tableau;
  const rows = Math.ceil(players.length / MOST_ABREAST);
  /** @param {string} place */
  const card = (place) => {
    const face = cards.find(({ at }) => at === place);
    const vote = arrows.find(({ source, deed }) => source === place && deed === "vote");
    const from = swap?.includes(place) && swap.find((other) => other !== place);
    return (
      <div key={place} data-place={place} class={classes(lit.includes(place) && "lit", out?.includes(place) && "gone")}>
        <span key={`${face?.art} ${swap}`} ref={(art) => slideIn(art, from)}>
          <Art id={face?.art ?? "back"} />
        </span>
        <Named id={place}>{placeName(table, place)}</Named>
        <small>{face?.name ?? (vote ? `→ ${nameOf(table, vote.target)}` : from && "⇄")}</small>
      </div>
    );
  };
  return (
    <div class="idle on-table" aria-hidden="true" style={{ "--abreast": Math.ceil(players.length / rows), "--deep": rows + 1 }}>
      <div>{players.map(({ id }) => card(id))}</div>
      <div>{Array.from({ length: tableau.centre }, (_, place) => card(CENTRE + (place + 1)))}</div>
    </div>
  );
}

/**
 * A card that has been swapped comes over from the other place.
 * @param {HTMLElement | null} art @param {string | false | undefined} from
 */
function slideIn(art, from) {
  if (!art || !from || art.className) return;
  art.className = "moving";
  queueMicrotask(() => {
    const [here, there] = [art.parentElement, document.querySelector(`[data-place="${from}"]`)].map((place) => place?.getBoundingClientRect());
    if (here && there) art.style.setProperty("--from", `${there.x - here.x}px ${there.y - here.y}px`);
  });
}
