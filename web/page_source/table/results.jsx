// Once the story has been told: the circle with every card, then the awards, then tonight's standings, in turn.

import { Emblem, Named, Sentence } from "../shared/emblems.jsx";
import { Art, classes } from "../shared/pieces.jsx";
import { nameOf, Names } from "../shared/players.jsx";
import { text } from "../shared/words.js";
import { Icon } from "./icons.jsx";
import { Reel, useTurn } from "./reel.jsx";
import { Village } from "./village.jsx";

const SLIDE_MS = 10_000;
// A longer result may not fit beside its seat, so then all are listed too.
const SHORT_RESULT = 20;
const [CARDS_A_SLIDE, AWARDS_A_SLIDE, SCORES_A_COLUMN] = [8, 3, 10];

/** @param {{ table: ResultsTable, picture: import("./picture.js").Picture }} props */
export function Results({ table, picture }) {
  const listed = table.reveal.some((row) => row.text.length > SHORT_RESULT) ? table.reveal : [];
  const slides = [
    <Village table={table} picture={picture} />,
    ...inGroups(listed, CARDS_A_SLIDE).map((rows) => <Cards table={table} rows={rows} />),
    ...inGroups(table.awards, AWARDS_A_SLIDE).map((awards) => <Awards table={table} awards={awards} />),
    ...inGroups(table.scores, 2 * SCORES_A_COLUMN).map((scores) => <Standings all={table.scores} scores={scores} />),
  ];
  const turn = useTurn(slides.length, SLIDE_MS);
  return <div key={turn} class="results">{slides[turn]}</div>;
}

/**
 * As few groups as will do, of about one size.
 * @template T
 * @param {T[]} items
 * @param {number} most
 */
function inGroups(items, most) {
  const count = Math.ceil(items.length / most);
  return Array.from({ length: count }, (_, group) => items.slice(Math.ceil((group * items.length) / count), Math.ceil(((group + 1) * items.length) / count)));
}

/** @param {{ title: string, kind: string, rows?: number, children: Children }} props */
function Slide({ title, kind, rows = 1, children }) {
  return (
    <section class="slide">
      <h2>{title}</h2>
      <ul class={kind} style={{ "--rows": rows }}>
        {children}
      </ul>
    </section>
  );
}

/** @param {{ table: ResultsTable, rows: Box.RevealView[] }} props */
function Cards({ table, rows }) {
  return (
    <Slide title={text("over.reveal")} kind="hands">
      {rows.map(({ player, art, text: held }, turn) => (
        <li class={classes(table.winners.includes(player) && "won")} style={{ "--turn": turn }}>
          <Art id={art} />
          <Reel lines={3}>
            <strong>
              <Named id={player}>{nameOf(table, player)}</Named>
            </strong>
            <p>
              <Sentence>{held}</Sentence>
            </p>
          </Reel>
        </li>
      ))}
    </Slide>
  );
}

/** @param {{ table: ResultsTable, awards: Box.AwardView[] }} props */
function Awards({ table, awards }) {
  return (
    <Slide title={text("over.awards")} kind="medals">
      {awards.map(({ players, title, reason }, turn) => (
        <li style={{ "--turn": turn * 6 }}>
          <div class="medal">{players.length === 1 ? <Emblem id={players[0]} /> : <Icon name="crown" />}</div>
          <h3>{title}</h3>
          <Reel lines={3}>
            <strong>{players.length === 1 ? <bdi>{nameOf(table, players[0])}</bdi> : <Names table={table} ids={players} />}</strong>
          </Reel>
          <Reel lines={3}>
            <Sentence>{reason}</Sentence>
          </Reel>
        </li>
      ))}
    </Slide>
  );
}

/**
 * Those with as many wins share a place.
 * @param {{ all: Box.Score[], scores: Box.Score[] }} props
 */
function Standings({ all, scores }) {
  const rows = scores.length > SCORES_A_COLUMN ? Math.ceil(scores.length / 2) : scores.length;
  return (
    <Slide title={text("scores.title")} kind="standings" rows={rows}>
      {scores.map(({ id, name, wins, games }, turn) => (
        <li class={classes(wins > 0 && wins === all[0].wins && "won")} style={{ "--share": wins / (all[0].wins || 1), "--turn": turn }}>
          <span class="place">{all.findIndex((other) => other.wins === wins) + 1}</span>
          <Emblem id={id} />
          <bdi>{name}</bdi>
          <Icon name="crown" label={text("scores.wins")} />
          <span>{`${wins} / ${games}`}</span>
        </li>
      ))}
    </Slide>
  );
}
