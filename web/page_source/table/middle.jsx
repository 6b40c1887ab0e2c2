// The middle of the circle, which has the one thing that matters most just now.

import { Clock } from "../shared/clock.jsx";
import { Emblem, Sentence } from "../shared/emblems.jsx";
import { Art, Die } from "../shared/pieces.jsx";
import { nameOf, Names, votesFor } from "../shared/players.jsx";
import { richText, text } from "../shared/words.js";
import { LargeCards } from "./cards.jsx";
import { Codes } from "./codes.jsx";
import { Icon } from "./icons.jsx";
import { NOBODY } from "./picture.js";
import { Reel } from "./reel.jsx";
import { Stops } from "./track.jsx";

// More would crowd the cards, and each winner wears a crown anyway.
const MOST_WINNERS_LISTED = 4;

/** @param {{ table: Table, picture: import("./picture.js").Picture }} props */
export function Middle({ table, picture }) {
  if (table.phase === "lobby" || table.resting) return <Codes table={table} isLarge />;
  if (picture.isOver) return !picture.centre && <Winners table={table} />;
  // A trial keeps its stage, at which the arrows point.
  if (table.paused && !picture.accused) return <Icon name="pause" />;
  if (picture.large.length) return <LargeCards table={table} cards={picture.large} />;
  if (picture.isReplay || picture.centre) return null;
  if (picture.accused) return <Trial key={picture.accused} table={table} accused={picture.accused} />;
  if (table.die) return <Die face={table.die} />;
  if (table.track_details) return <Stops stops={table.track ?? []} details={table.track_details} />;
  if (Object.values(table.votes).includes(NOBODY)) return <ForNobody count={votesFor(table, NOBODY)} />;
  if (picture.areFactsInTheMiddle && picture.facts.length) return <Facts facts={picture.facts} />;
  if (table.phase === "deal") return <Art id={`game-${table.game}`} />;
  return picture.sky === "dusk" && <div class="watermark art" data-art={`game-${table.game}`} />;
}

/** @param {{ table: Table, accused: string }} props */
function Trial({ table, accused }) {
  return (
    <div class="trial">
      <Emblem id={accused} />
      <div class="dock">
        <p class="label">{table.speaker ? text("trial.speaks") : text("trial.accused")}</p>
        <bdi>{nameOf(table, accused)}</bdi>
        <Clock table={table} />
      </div>
    </div>
  );
}

/** @param {{ count: number }} props */
function ForNobody({ count }) {
  return (
    <p class="for-nobody">
      <strong>{count}</strong>
      {text("votes.nobody")}
    </p>
  );
}

/** @param {{ facts: string[] }} props */
function Facts({ facts }) {
  return (
    <div class="plaque">
      <Reel key={facts.join()} lines={7}>
        {facts.map((fact) => (
          <p>
            <Sentence>{fact}</Sentence>
          </p>
        ))}
      </Reel>
    </div>
  );
}

/** @param {{ table: Table }} props */
function Winners({ table }) {
  const cards = (table.reveal ?? []).filter(({ player }) => table.winners.includes(player)).map(({ art }) => art);
  /** @param {string} card */
  const holders = (card) => cards.filter((other) => other === card).length;
  const [commonest = `game-${table.game}`] = [...cards].sort((a, b) => holders(b) - holders(a));
  return (
    <div class="winners">
      <Art id={commonest} />
      {table.winners.length > 0 && table.winners.length <= MOST_WINNERS_LISTED && <Reel lines={4}>{richText("over.winners", { names: <Names table={table} ids={table.winners} /> })}</Reel>}
    </div>
  );
}
