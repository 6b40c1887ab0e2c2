// The circle of players, with their cards and the arrows between them.

import { Emblem } from "../shared/emblems.jsx";
import { classes } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";
import { Arrows } from "./arrows.jsx";
import { TableCards } from "./cards.jsx";
import { Icon } from "./icons.jsx";
import { Middle } from "./middle.jsx";
import { at, ringOf } from "./ring.js";

/** @param {{ table: Table, picture: import("./picture.js").Picture }} props */
export function Village({ table, picture }) {
  const ring = ringOf(picture, table.hotspot ? 2 : 1, table.phase === "lobby");
  const sizes = { "--size": ring.size, "--radius": ring.radius, "--reach": ring.reach, "--largest-name": ring.largestName };
  return (
    <div class={classes("village", picture.isDimmed && "dimmed", ring.isSpacious && "spacious", picture.hasSide && "narrow")} style={sizes}>
      {picture.seats.length > 0 && <div class="green placed" style={at(ring.middle)} />}
      {picture.seats.length > 0 && (
        <ul aria-label={text("players.title")}>
          {picture.seats.map((seat, place) => (
            <Seat key={seat.id} seat={seat} place={ring.places[place]} majority={table.majority} />
          ))}
        </ul>
      )}
      <TableCards picture={picture} ring={ring} />
      <Arrows picture={picture} ring={ring} />
      <div class="middle placed" style={at(ring.middle)}>
        <Middle table={table} picture={picture} />
      </div>
    </div>
  );
}

/** @param {{ seat: import("./picture.js").Sitter, place: import("./ring.js").Ring["places"][number], majority?: number | null }} props */
function Seat({ seat, place, majority }) {
  const { id, name, note, votes, answer } = seat;
  const isClose = votes && majority && votes >= majority - 1;
  return (
    <li class={classes("seat placed", place.isRight ? "right" : "left", seat.isOut && "out", seat.isLit && "lit")} style={{ ...at(place), "--room": place.room, "--letters": name.length }} data-seat={id}>
      <Emblem id={id} />
      {seat.leads && <Icon name="crown" />}
      {answer !== undefined && <Icon name={answer ? "yes" : "no"} />}
      <div class="nameplate">
        <bdi class="who">{name}</bdi>
        {votes !== null ? (
          <span key={votes} class={classes("about votes", Boolean(isClose) && "close")}>
            {majority ? text("votes.of", { count: votes, majority }) : text("votes.count", { count: votes })}
          </span>
        ) : (
          <span class="about">
            {seat.wins > 0 && (
              <span class="wins">
                <Icon name="crown" label={text("scores.wins")} />
                {seat.wins}
              </span>
            )}
            {note}
          </span>
        )}
      </div>
    </li>
  );
}
