// What is above and below the village: the heading, the clock and the code; the captions and any notice.

import { Clock } from "../shared/clock.jsx";
import { Sentence } from "../shared/emblems.jsx";
import { Announcer, classes } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";
import { Codes } from "./codes.jsx";
import { Reel } from "./reel.jsx";

/** @typedef {import("./picture.js").Picture} Picture */

/** @param {{ table: Table, picture: Picture }} props */
export function Header({ table, picture }) {
  const isInGame = table.phase !== "lobby" && !table.resting;
  const needed = table.majority && !table.paused && !picture.isReplay && text("votes.needed", { count: table.majority });
  return (
    <header>
      <h1 key={picture.heading}>{picture.heading}</h1>
      {isInGame && !picture.accused && <Clock table={table} />}
      <Reel lines={2}>
        <Sentence>{needed || picture.detail}</Sentence>
      </Reel>
      {isInGame && !table.eyes_shut && <Codes table={table} />}
      {table.phase === "lobby" && table.players.length > 0 && <p class="here">{text("players.here", { count: table.players.filter(({ away }) => !away).length })}</p>}
      <Announcer table={table} />
    </header>
  );
}

/** @param {{ table: Table, picture: Picture, offline: boolean }} props */
export function Footer({ table, picture, offline }) {
  const alerts = [offline && text("offline"), table.request && text("request.how", { question: table.request.text }), table.notice].flatMap((line) => line || []);
  const lines = alerts.length ? alerts : linesBelow(table, picture);
  return (
    <footer class={classes(alerts.length > 0 && "alert", picture.isSpeaking && "speaking")}>
      <div role="log" aria-label={text("narrator")}>
        <Reel key={lines.join()} lines={2}>
          {lines.map((line) => (
            <p>
              <Sentence>{line}</Sentence>
            </p>
          ))}
        </Reel>
      </div>
    </footer>
  );
}

/**
 * The narrator's words while they are said, and otherwise what is most use.
 * @param {Table} table
 * @param {Picture} picture
 * @returns {string[]}
 */
function linesBelow(table, picture) {
  if (table.resting) return [text("evening.scan"), text("evening.next_does", { next: table.next })];
  if (picture.isSpeaking) return table.captions.slice(-1);
  if (table.phase === "lobby") {
    // A browser allows a camera only over HTTPS, so the room's comes in by the invitation too.
    const advice = [table.hotspot && text("codes.android"), table.online?.has_link && text("invite.camera_how")];
    return [table.problem ?? table.lineup, ...advice].flatMap((line) => line || []);
  }
  return picture.facts.length && !picture.areFactsInTheMiddle ? picture.facts : table.captions.slice(-2);
}
