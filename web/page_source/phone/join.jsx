// A phone with no seat: joining, and taking a seat back.

import { cellClass, gridStyle, Name } from "../shared/names.jsx";
import { Art, classes } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { text } from "../shared/words.js";
import { takeSeat } from "./admission.js";
import { Button, Field, Form, SheetButton, Submit } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { state } from "./store.js";

export function JoinScreen({ view: { table, claim } }) {
  return (
    <div class="screen join">
      <div class="poster">
        <Art id={`game-${table.game}`} />
        <p class="label">{text("join.playing")}</p>
        <h2>{table.title}</h2>
        <p class="tagline">{table.phase === "lobby" ? table.detail : text("join.under_way")}</p>
      </div>
      {claim ? <Waiting table={table} claim={claim} /> : <Entrance table={table} />}
    </div>
  );
}

function Entrance({ table }) {
  const count = table.players.filter((player) => !player.away).length;
  return (
    <>
      {state.seatless && (
        <p class="warning" role="status">
          {state.seatless}
        </p>
      )}
      {table.locked && <p class="warning">{text("join.locked")}</p>}
      <Form onValues={(values) => takeSeat("/api/join", values)}>
        <Field label={text("join.name")} name="name" autoComplete="given-name" autoCapitalize="words" enterKeyHint="go" />
        <Submit>{text("join.button")}</Submit>
      </Form>
      <p class="small">{count ? text("players.here", { count }) : text("join.first")}</p>
      {claimable(table).length > 0 && (
        <SheetButton sheet="claim" class="quiet">
          {text("join.take_back")}
        </SheetButton>
      )}
    </>
  );
}

function Waiting({ table, claim }) {
  return (
    <div class="panel" role="status">
      <h3>{text("join.asking", { name: nameOf(table, claim.seat) })}</h3>
      <p>{claim.announced ? text("join.hold_next") : text("join.after_night")}</p>
    </div>
  );
}

function claimable(table) {
  return [...table.players, ...table.watchers].filter((seat) => !seat.bot && !seat.left);
}

export function ClaimSheet({ view: { table } }) {
  const seats = claimable(table);
  return (
    <Sheet title={text("join.take_back")}>
      <p class="small">{text("join.which_seat")}</p>
      <div class="tiles" style={gridStyle(seats.map(({ name }) => name), 2)}>
        {seats.map(({ id, name }) => (
          <Button key={id} class={classes("tile", cellClass(name))} onClick={() => takeSeat("/api/claim", { seat: id })}>
            <Name>{name}</Name>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
