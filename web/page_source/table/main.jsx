// The public table, for a TV or a tablet.

import "../shared/base.css";
import "../shared/pieces.css";
import "./table.css";

import { useLayoutEffect } from "preact/hooks";
import { Clock } from "../shared/clock.jsx";
import { drawPage } from "../shared/drawing.js";
import { shrinkToFit } from "../shared/fitting.js";
import { Announcer, Art, Banner, Captions, Connecting, Die, JoinCodes, skyOf } from "../shared/pieces.jsx";
import { Accused, Awards, namesOf, Reveal, Roster, Scoreboard, Tally } from "../shared/players.jsx";
import { useResource } from "../shared/resource.js";
import { usePublicTable } from "../shared/stream.js";
import { Proposals, Track, TrackPast } from "../shared/track.jsx";
import { text } from "../shared/words.js";

const TALLY_ROWS = 3;
const SCORE_ROWS = 12;

const fit = () => shrinkToFit(document.documentElement);

function Television() {
  const { table, offline } = usePublicTable();
  return table ? <Table table={table} offline={offline} /> : <Connecting offline={offline} />;
}

/** @param {{ table: Table, offline: boolean }} props */
function Table({ table, offline }) {
  const codes = useResource("/api/codes", table.url);
  const Phase = table.phase === "lobby" ? Lobby : table.phase === "over" ? Results : Play;
  // The phase says which fields the table has.
  const Stage = /** @type {(props: { table: Table }) => Children} */ (table.resting ? Resting : Phase);
  useLayoutEffect(() => {
    document.documentElement.dataset.sky = skyOf(table);
    fit();
  });
  return (
    <>
      <header>
        <Art id={table.resting ? "back" : `game-${table.game}`} />
        <div>
          <h1>{table.heading}</h1>
          <p>{table.paused && !table.resting ? text("paused") : table.detail}</p>
        </div>
        <Clock table={table} />
        <Announcer table={table} />
      </header>
      <main data-phase={table.phase}>
        <div class="stage">
          {offline && <Banner kind="offline">{text("offline")}</Banner>}
          {table.request && <Banner kind="request">{text("request.how", { question: table.request.text })}</Banner>}
          {table.notice && <Banner kind="notice">{table.notice}</Banner>}
          <Stage table={table} />
        </div>
        <div class="side">
          {codes && !table.eyes_shut && <JoinCodes {...codes} />}
          {/* A browser allows a camera only over HTTPS, so the room's comes in by the invitation too. */}
          {table.online?.has_link && table.phase === "lobby" && <p class="camera">{text("invite.camera_how")}</p>}
          {table.scores.length > 0 && <Scores scores={table.scores} />}
        </div>
      </main>
      <footer>
        <Captions lines={table.captions.slice(-3)} />
      </footer>
    </>
  );
}

/**
 * A long scoreboard is set in columns of equal length.
 * @param {{ scores: Box.Score[] }} props
 */
function Scores({ scores }) {
  const columns = Math.ceil(scores.length / SCORE_ROWS);
  const rows = Math.ceil(scores.length / columns);
  return (
    <div class="score-columns">
      {Array.from({ length: columns }, (_, column) => (
        <Scoreboard scores={scores.slice(column * rows, (column + 1) * rows)} />
      ))}
    </div>
  );
}

/** @param {{ table: Table }} props */
function Resting({ table }) {
  return (
    <>
      <p class="lead">{text("evening.scan")}</p>
      <p>{text("evening.next_does", { next: table.next })}</p>
    </>
  );
}

/** @param {{ table: LobbyTable }} props */
function Lobby({ table }) {
  return (
    <>
      <p class="lead">{table.problem ?? table.lineup}</p>
      <Roster table={table} />
    </>
  );
}

/** @param {{ table: GameTable }} props */
function Play({ table }) {
  return (
    <>
      <Track table={table} />
      <Proposals table={table} />
      <Accused table={table} />
      {table.die && <Die face={table.die} />}
      {table.majority && <p class="lead">{text("votes.needed", { count: table.majority })}</p>}
      {table.majority && <Tally table={table} rows={TALLY_ROWS} />}
      {table.facts.map((fact) => (
        <p class="lead">{fact}</p>
      ))}
      <Roster table={table} />
      <TrackPast table={table} />
    </>
  );
}

/** @param {{ table: ResultsTable }} props */
function Results({ table }) {
  return (
    <>
      {table.winners.length > 0 && <p class="lead">{text("over.winners", { names: namesOf(table, table.winners) })}</p>}
      <Reveal table={table} />
      <Awards table={table} />
    </>
  );
}

addEventListener("resize", fit);
drawPage(<Television />);
