// The panel beside the village: the board of claims, or all that has been tried on the track.

import { Emblem, Named, Sentence } from "../shared/emblems.jsx";
import { classes } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { text } from "../shared/words.js";
import { Icon } from "./icons.jsx";
import { Reel } from "./reel.jsx";

/** @param {{ table: Table }} props */
export function Side({ table }) {
  const { board, track_details: track } = table;
  return (
    <section class="side">
      <h2 class="label">{board ? text("board.title") : track?.title}</h2>
      {board ? <Board table={table} board={board} /> : <Past table={table} past={track?.past ?? []} />}
    </section>
  );
}

/** @param {{ table: Table, board: Box.PinnedView[] }} props */
function Board({ table, board }) {
  return (
    <Reel lines={16}>
      {board.map(({ player, claims }) => (
        <div key={player} class="claims">
          <strong>
            <Named id={player}>{nameOf(table, player)}</Named>
          </strong>
          {claims.map((claim) => (
            <p key={claim}>
              <Sentence>{claim}</Sentence>
            </p>
          ))}
        </div>
      ))}
    </Reel>
  );
}

/**
 * Where there were votes, a grid has room for all of them, and only the latest is put into words.
 * @param {{ table: Table, past: Box.TrackDetails["past"] }} props
 */
function Past({ table, past }) {
  const hasVotes = past.some(({ ayes, noes }) => ayes.length + noes.length);
  return (
    <>
      {hasVotes && <Grid players={table.players} past={past} />}
      <Reel key={past.length} lines={hasVotes ? 4 : 16}>
        {(hasVotes ? past.slice(-1) : [...past].reverse()).map((entry) => (
          <div>
            <strong>{entry.heading}</strong>
            <p>
              <Sentence>{entry.text}</Sentence>
            </p>
          </div>
        ))}
      </Reel>
    </>
  );
}

/**
 * A column for each try, and a row for each player. Those who were picked are in gold, and the one who picked is ringed.
 * @param {{ players: Player[], past: Box.TrackDetails["past"] }} props
 */
function Grid({ players, past }) {
  const label = past.flatMap((entry) => [entry.heading, entry.text, ...entry.details]).join(" ");
  return (
    <div class="past" style={{ "--tries": past.length, "--rows": players.length + 1 }} role="img" aria-label={label}>
      <i />
      {players.map(({ id }) => (
        <Emblem id={id} />
      ))}
      {past.map(({ by, picked, ayes, noes, state }) => [
        <i class="outcome">{state && <Icon name={state === "lit" ? "flame" : "smoke"} />}</i>,
        players.map(({ id }) => (
          <i class={classes("cell", picked.includes(id) && "picked", id === by && "by")}>
            {(ayes.includes(id) || noes.includes(id)) && <Icon name={ayes.includes(id) ? "yes" : "no"} />}
          </i>
        )),
      ])}
    </div>
  );
}
