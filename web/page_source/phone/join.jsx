// A phone with no seat: joining, and taking a seat back.

import { Named } from "../shared/emblems.jsx";
import { cellClass, gridStyle, Name } from "../shared/names.jsx";
import { Art, classes } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { richText, text } from "../shared/words.js";
import { takeSeat } from "./admission.js";
import { Button, Field, Form, SheetButton, Submit } from "./controls.jsx";
import { WayBack } from "./evening.jsx";
import { Sheet } from "./frame.jsx";
import { Withdraw } from "./notices.jsx";
import { Offered } from "./regulars.jsx";
import { page, sendAndClose, state } from "./store.js";

/** @param {{ view: View }} props */
export function JoinScreen({ view }) {
  const { table, claim, asked, put_away: putAway } = view;
  const hasWayBack = putAway && !claim;
  // The way back takes the poster's place, so that a small phone shows both choices at once.
  return (
    <div class="screen join">
      {hasWayBack ? <WayBack view={view} /> : <Poster table={table} />}
      {claim ? <Waiting table={table} claim={claim} asked={asked} /> : <Entrance view={view} />}
    </div>
  );
}

/** @param {{ table: Table }} props */
function Poster({ table }) {
  return (
    <div class="poster">
      <Art id={`game-${table.game}`} />
      <p class="label">{text("join.playing")}</p>
      <h2>{table.title}</h2>
      <p class="tagline">{table.phase === "lobby" ? table.detail : text("join.under_way")}</p>
    </div>
  );
}

/** @param {{ view: View }} props */
function Entrance({ view }) {
  const { table, offered, put_away: putAway } = view;
  // One name from an evening that is put away stands ready in the field, and needs no button besides.
  const hasButtons = !table.locked && offered.some((name) => name !== putAway?.names[0]);
  const earlierName = hasButtons ? undefined : putAway?.names[0];
  const count = table.players.filter((player) => !player.away).length;
  return (
    <>
      {state.seatless && (
        <p class="warning" role="status">
          {state.seatless}
        </p>
      )}
      {hasButtons && <Offered view={view} />}
      {table.locked ? (
        <p class="warning">{text("join.locked")}</p>
      ) : (
        <Form onValues={(/** @type {{ name: string }} */ values) => takeSeat("/api/join", values)}>
          <Field label={text("join.name")} name="name" defaultValue={earlierName} autoComplete="given-name" autoCapitalize="words" enterKeyHint="go" />
          <Submit>{earlierName ? text("evening.join_tonight") : text("join.button")}</Submit>
        </Form>
      )}
      <p class="small">{count ? text("players.here", { count }) : text("join.first")}</p>
      {page.remote.entrance?.(table)}
      {claimable(table).length > 0 && (
        <SheetButton sheet="claim" class="quiet">
          {text("join.take_back")}
        </SheetButton>
      )}
    </>
  );
}

/** @param {{ table: Table, claim: Box.ClaimView, asked: string | null }} props */
function Waiting({ table, claim, asked }) {
  return (
    <div class="panel" role="status">
      <h3>{richText("join.asking", { name: <Named id={claim.seat}>{nameOf(table, claim.seat)}</Named> })}</h3>
      <p class="claim-code">{claim.code}</p>
      <p>{asked}</p>
      <p class="small">{text("join.same_code")}</p>
      <Withdraw />
    </div>
  );
}

/** @param {Table} table @returns {Seat[]} */
function claimable(table) {
  return [...table.players.filter((player) => !player.bot && !player.left), ...table.watchers];
}

/**
 * A phone that has a seat already asks for another's to be moved onto it.
 * @param {{ view: View }} props
 */
export function ClaimSheet({ view: { table, phone } }) {
  const seats = claimable(table).filter(({ id }) => !phone?.seats.some((own) => own.id === id));
  /** @type {(path: "/api/claim", body: Box.SeatIdBody) => unknown} */
  const claim = phone ? sendAndClose : takeSeat;
  return (
    <Sheet title={phone ? text("sharing.move_here") : text("join.take_back")}>
      <p class="small">{phone ? text("sharing.move_help") : text("join.which_seat")}</p>
      <div class="tiles" style={gridStyle(seats.map(({ name }) => name), 2)}>
        {seats.map(({ id, name }) => (
          <Button key={id} class={classes("tile", cellClass(name))} onClick={() => claim("/api/claim", { seat: id })}>
            <Name id={id}>{name}</Name>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
