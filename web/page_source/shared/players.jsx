// The players as the public sees them: who is here, who votes for whom, and how it all ended.

import { Clock } from "./clock.jsx";
import { Emblem, Named, richList, Sentence } from "./emblems.jsx";
import { cellClass, columnsFor, gridStyle, Name } from "./names.jsx";
import { Art, classes } from "./pieces.jsx";
import { list, text } from "./words.js";

// A result that is longer than these gets a whole row of a small phone, and of any phone.
const WORDY_LENGTH = 36;
const VERY_WORDY_LENGTH = 90;
const EMBLEMS_IN_A_NOTE = 4;
const NOBODY = "nobody";

/** @param {Named} table @param {string | null} id */
export function nameOf(table, id) {
  if (id === NOBODY) return text("votes.nobody");
  return [...table.players, ...table.watchers].find((player) => player.id === id)?.name ?? "";
}

/** @param {Named} table @param {readonly string[]} ids */
export function namesOf(table, ids) {
  return list(ids.map((id) => nameOf(table, id)));
}

/**
 * The same, each with their emblem.
 * @param {{ table: Named, ids: readonly string[] }} props
 */
export function Names({ table, ids }) {
  return richList(ids.map((id) => <Named id={id}>{nameOf(table, id)}</Named>));
}

/**
 * For a note, which is cut to one line. The emblems take least room, so they come first.
 * @param {{ table: Named, ids: string[] }} props
 */
export function Voters({ table, ids }) {
  return [ids.slice(0, EMBLEMS_IN_A_NOTE).map((id) => <Emblem id={id} />), namesOf(table, ids)];
}

/** @param {Table} table @param {string} id */
export function votersFor(table, id) {
  return Object.keys(table.votes).filter((voter) => table.votes[voter] === id);
}

/**
 * The votes for a player, or for nobody. A declared mayor's counts twice.
 * @param {Table} table
 * @param {string} id
 */
export function votesFor(table, id) {
  return votersFor(table, id).reduce((sum, voter) => sum + (table.weights?.[voter] ?? 1), 0);
}

/**
 * The short notes under a player's name, such as "host" or "out".
 * @param {Table} table
 * @param {Seat} player
 */
export function marksOf(table, player) {
  const marks = [
    table.winners.includes(player.id) && text("players.winner"),
    player.left ? text("players.left") : !player.alive && text("players.out"),
    player.badge,
    table.proposals?.some(({ choices }) => choices.includes(player.id)) && text("players.proposed"),
    table.unready?.includes(player.id) && text("players.reading"),
    table.phase === "lobby" && [player.host && text("players.host"), player.bot && text("players.bot")],
    player.away ? text("players.away") : player.sitting_out && text("players.sitting_out"),
  ];
  return marks.flat().flatMap((mark) => mark || []);
}

/**
 * The inside of a player's tile. Its size never depends on the votes, so that no button moves.
 * @param {{ table: Table, id: string, label: string, note?: string | null }} props
 */
export function TileFace({ table, id, label, note }) {
  const [voters, count] = [votersFor(table, id), votesFor(table, id)];
  return (
    <>
      <Name id={id}>{label}</Name>
      <span class="note">{voters.length ? <Voters table={table} ids={voters} /> : <Sentence>{note}</Sentence>}</span>
      {voters.length > 0 && (
        <span class="count" role="img" aria-label={text("votes.count", { count })}>
          {count}
        </span>
      )}
    </>
  );
}

/** @param {{ table: Table, me?: string | null }} props */
export function Roster({ table, me }) {
  const names = table.players.map((player) => player.name);
  /** @param {Player} player */
  const tile = (player) => {
    const note = list([...(player.id === me ? [text("players.you")] : []), ...marksOf(table, player)]);
    const absent = !player.alive || player.away || player.sitting_out;
    return (
      <li key={player.id} class={classes("tile", absent ? "absent" : player.id === me && "mine", cellClass(player.name))}>
        <TileFace table={table} id={player.id} label={player.name} note={note} />
      </li>
    );
  };
  return (
    <ul class="tiles roster" aria-label={text("players.title")} style={gridStyle(names, Math.max(3, columnsFor(names)))}>
      {table.players.map(tile)}
    </ul>
  );
}

/**
 * Those with most votes, and the viewer, who has no button of their own to show theirs.
 * @param {{ table: Table, rows: number, me?: string | null }} props
 */
export function Tally({ table, rows, me }) {
  const ranked = [...table.players, { id: NOBODY, name: nameOf(table, NOBODY) }]
    .map((player) => ({ ...player, voters: votersFor(table, player.id), count: votesFor(table, player.id) }))
    .filter(({ voters }) => voters.length)
    .sort((a, b) => b.count - a.count)
    .filter(({ id }, place) => place < rows || id === me);
  const { majority } = table;
  if (!ranked.length || !majority) return null;
  // Ending the day may take more votes than accusing someone does, so its bar is a share of everyone.
  const living = table.players.filter((player) => player.alive).length;
  return (
    <ul class="tally" aria-label={text("votes.title")}>
      {ranked.map(({ id, name, voters, count }) => (
        <li key={id} class={classes(id === me && "mine", id === NOBODY && "nobody")} style={{ "--share": count / (id === NOBODY ? living : majority) }}>
          <strong>
            <Named id={id}>{id === me ? text("votes.you") : name}</Named>
          </strong>
          <span class="voters">
            <Names table={table} ids={voters} />
          </span>
          <span class="score">{id === NOBODY ? text("votes.count", { count }) : text("votes.of", { count, majority })}</span>
        </li>
      ))}
    </ul>
  );
}

/**
 * Who is on trial or has the last word, in large type, with the clock.
 * @param {{ table: Table }} props
 */
export function Accused({ table }) {
  if (!table.accused) return null;
  return (
    <div class="accused">
      <p class="label">{table.speaker ? text("trial.speaks") : text("trial.accused")}</p>
      <strong>
        <Name id={table.accused}>{nameOf(table, table.accused)}</Name>
      </strong>
      <Clock table={table} />
    </div>
  );
}

/** @param {{ table: Named & Pick<ResultsTable, "reveal" | "winners"> }} props */
export function Reveal({ table }) {
  /** @param {Box.RevealView} row */
  const isWordy = (row) => row.text.length > WORDY_LENGTH;
  /** @param {Box.RevealView} row */
  const line = (row) => {
    const [name, won] = [nameOf(table, row.player), table.winners.includes(row.player)];
    return (
      <li class={classes(won && "winner", isWordy(row) && "wordy", row.text.length > VERY_WORDY_LENGTH && "very-wordy", cellClass(name))}>
        <Art id={row.art} />
        <div>
          <Name id={row.player}>{name}</Name>
          {won && <span class="unseen">{text("players.winner")}</span>}
          <p>
            <Sentence>{row.text}</Sentence>
          </p>
        </div>
      </li>
    );
  };
  const texts = [...table.players.map((player) => player.name), ...table.reveal.map((row) => row.text)];
  return (
    <ul class={classes("reveal", table.reveal.some(isWordy) && "has-wordy")} style={gridStyle(texts)}>
      {table.reveal.map(line)}
    </ul>
  );
}

/** @param {{ table: Named & Pick<ResultsTable, "awards"> }} props */
export function Awards({ table }) {
  return (
    <ul class="awards">
      {table.awards.map(({ players, title, reason }) => (
        <li>
          <span class="label">{title}</span>
          <strong>
            <Names table={table} ids={players} />
          </strong>
          <p>
            <Sentence>{reason}</Sentence>
          </p>
        </li>
      ))}
    </ul>
  );
}

/** @param {{ scores: Box.Score[] }} props */
export function Scoreboard({ scores }) {
  return (
    <table class="scores" style={gridStyle(scores.map((seat) => seat.name))}>
      <caption class="label">{text("scores.title")}</caption>
      <thead>
        <tr>
          <th scope="col">{text("scores.player")}</th>
          <th scope="col">{text("scores.wins")}</th>
          <th scope="col">{text("scores.games")}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((seat) => (
          <tr key={seat.id}>
            <th scope="row">
              <Name id={seat.id}>{seat.name}</Name>
            </th>
            <td>{seat.wins}</td>
            <td>{seat.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
