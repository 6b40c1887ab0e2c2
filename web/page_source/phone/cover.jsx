// The cover of a shared phone: whom to pass it to, its seats, and what they choose in the open. All of it is public.

import { Emblem, Named } from "../shared/emblems.jsx";
import { cellClass, gridStyle, Name } from "../shared/names.jsx";
import { classes } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { richText, text } from "../shared/words.js";
import { Cards } from "./cards.jsx";
import { Button, SheetButton } from "./controls.jsx";
import { HostsButtons, Story } from "./play.jsx";
import { whichAside } from "./question.jsx";
import { seats } from "./shared_phone.js";
import { StoryButton } from "./story.jsx";
import { openSheet } from "./store.js";
import { TrackButton } from "./track.jsx";

/** @param {{ view: SharedView<GameTable> }} props */
export function CoverScreen({ view }) {
  const { table, you, phone, prompts } = view;
  const turn = !table.paused && phone.seats.find(({ id }) => id === phone.turn);
  const isWaiting = view.cover.least_seconds !== null && !table.paused;
  return (
    <div class="screen cover">
      <TrackButton table={table} />
      <Story view={view} prompt={prompts[0]} />
      {turn ? <HandOver view={view} seat={turn} /> : prompts.length ? <InTheOpen view={view} /> : table.tableau?.centre ? <Cards table={table} /> : <h2 class="hint">{isWaiting ? text("cover.gone_round") : you.hint}</h2>}
      <Peeks view={view} />
      <HostsButtons view={view} />
      <div class="dock">
        <SheetButton sheet="seats">{text("cover.open_a_seat")}</SheetButton>
        <StoryButton table={table} />
      </div>
    </div>
  );
}

/** @param {{ view: SharedView<GameTable>, seat: Box.NamedSeat }} props */
function HandOver({ view, seat: { id, name } }) {
  /** @type {Confirmation} */
  const skip = { question: text("cover.skip_sure", { name }), yes: text("cover.skip_yes"), route: "/api/skip", body: { seat: id } };
  return (
    <div class="hand-over">
      <Emblem id={id} />
      <h2 aria-live="polite">{text("cover.pass_to", { name })}</h2>
      <Button class="primary" data-seat={id} onClick={() => askToOpen(view, id, { inTurn: true })}>
        {text("cover.i_am", { name })}
      </Button>
      <SheetButton sheet="confirm" sheetProps={skip} class="quiet">
        {text("cover.skip", { name })}
      </SheetButton>
    </div>
  );
}

/** @param {{ view: SharedView<GameTable> }} props */
function InTheOpen({ view: { table, prompts } }) {
  const isVote = prompts[0].form === "show_of_hands";
  const isOneEach = prompts[0].form !== "proposal";
  const names = prompts.map(({ seat }) => nameOf(table, seat)).map((name) => (isOneEach ? name : text("cover.i_am", { name })));
  /** @param {Prompt} prompt @param {number} place */
  const tile = ({ seat, chosen, choices }, place) => (
    <SheetButton key={seat} sheet="aside" sheetProps={whichAside(prompts[place])} class={classes("tile", cellClass(names[place]))} data-voter={seat}>
      <Name id={seat}>{names[place]}</Name>
      {isVote && (
        <span class="note">
          {chosen ? richText("players.votes_for", { name: <Named id={chosen}>{choices.find((choice) => choice.id === chosen)?.label}</Named> }) : text("cover.no_vote")}
        </span>
      )}
    </SheetButton>
  );
  return (
    <div class="question">
      <div class="words">
        <h2>{isVote ? text("cover.show_of_hands") : prompts[0].title}</h2>
        {isVote && <p class="small">{text("cover.enter_votes")}</p>}
      </div>
      <div class="choices tiles names" style={gridStyle(names, isOneEach ? undefined : 1)}>
        {prompts.map(tile)}
      </div>
    </div>
  );
}

/** @param {{ view: SharedView<GameTable> }} props */
function Peeks({ view: { table, cover } }) {
  if (!cover.peeks.length) return null;
  return (
    <ul class="peeks small">
      {cover.peeks.map((peek) => (
        <li key={peek.seat}>{richText("cover.peek", { name: <Named id={peek.seat}>{nameOf(table, peek.seat)}</Named>, peek: peek.text })}</li>
      ))}
    </ul>
  );
}

/**
 * A button for each seat of this phone. `sheet` opens along with the seat.
 * @param {{ view: SharedView, sheet: OpenSheet | null }} props
 */
export function SeatTiles({ view, sheet }) {
  const held = view.phone.seats;
  /** @param {Box.NamedSeat} seat */
  const tile = ({ id, name }) => (
    <Button key={id} class={classes("tile", cellClass(name))} data-seat={id} onClick={() => askToOpen(view, id, { sheet })}>
      <Name id={id}>{name}</Name>
      {view.cover.pins.includes(id) && <span class="note">{text("pin.mark")}</span>}
    </Button>
  );
  return (
    <div class="tiles" style={gridStyle(held.map(({ name }) => name))}>
      {held.map(tile)}
    </div>
  );
}

/** @param {SharedView} view @param {string} seat @param {HowToOpen} how */
function askToOpen({ cover }, seat, how) {
  if (cover.pins.includes(seat)) openSheet("pin", { seat, how });
  else seats.open(seat, how);
}
