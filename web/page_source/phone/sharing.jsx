// The sheets for sharing a phone: adding players, picking a seat to open, and PINs.

import { useRef } from "preact/hooks";
import { Named, richList } from "../shared/emblems.jsx";
import { sure } from "../shared/sure.js";
import { richText, text } from "../shared/words.js";
import { Button, Field, Form, Submit } from "./controls.jsx";
import { SeatTiles } from "./cover.jsx";
import { Sheet } from "./frame.jsx";
import { Offered, WelcomeBack } from "./regulars.jsx";
import { seats } from "./shared_phone.js";
import { closeSheet, openSheet, send, sendAndClose, tell } from "./store.js";

const PIN_LENGTH = 4;

/**
 * It takes one name after another, and the field keeps the keyboard.
 * @param {{ view: SeatedView }} props
 */
export function AddPlayersSheet({ view }) {
  const { phone } = view;
  /** @type {Ref<HTMLDivElement>} */
  const form = useRef(null);
  /** @param {{ name: string }} values */
  const add = async ({ name }) => {
    const field = sure(form.current?.querySelector("input"));
    field.value = "";
    field.focus();
    if (!(await send("/api/join", { name, another: true }))) field.value ||= name;
  };
  return (
    <Sheet title={text("sharing.add")} typing>
      <div ref={form}>
        <Form onValues={add}>
          <Field label={text("sharing.name")} name="name" autofocus autoCapitalize="words" enterKeyHint="next" />
          <Submit>{text("sharing.add_button")}</Submit>
        </Form>
      </div>
      <p class="small" role="status">
        {richText("sharing.here", { names: richList(phone.seats.map(({ id, name }) => <Named id={id}>{name}</Named>)) })}
      </p>
      <Offered view={view} />
      <WelcomeBack view={view} />
      <Button onClick={closeSheet}>{text("sharing.finished")}</Button>
    </Sheet>
  );
}

/** @param {{ view: SharedView }} props */
export function SeatsSheet({ view }) {
  const isPlayed = !["lobby", "over"].includes(view.table.phase);
  return (
    <Sheet title={text("cover.open_a_seat")}>
      <p class="small">{isPlayed ? text("sharing.open_help") : text("sharing.change_help")}</p>
      <SeatTiles view={view} sheet={isPlayed ? null : { name: "seat" }} />
    </Sheet>
  );
}

/** @param {{ view: SharedView, seat: string, how: HowToOpen }} props */
export function PinSheet({ view: { phone }, seat, how }) {
  const { name } = sure(phone.seats.find(({ id }) => id === seat));
  /** @param {HTMLInputElement} field */
  const tryPin = (field) => {
    const pin = field.value;
    field.value = "";
    seats.open(seat, { ...how, pin });
  };
  return (
    <Sheet title={text("pin.of", { name })} whose={seat} typing>
      <PinField label={text("pin.type")} onInput={({ currentTarget: field }) => [...field.value].length >= PIN_LENGTH && tryPin(field)} />
      <Button class="quiet" onClick={() => sendAndClose("/api/claim", { seat })}>
        {text("pin.forgotten")}
      </Button>
    </Sheet>
  );
}

/** @param {{ view: SharedView & SeatView }} props */
export function NewPinSheet({ view: { you, cover } }) {
  /** @param {{ pin: string }} values */
  const save = ({ pin }) => (pin ? sendAndClose("/api/seat", { pin }) : tell(text("pin.empty")));
  return (
    <Sheet title={text("pin.of", { name: you.name })} whose={you.id} typing>
      <Form onValues={save}>
        <PinField label={text("pin.choose")} />
        <p class="small">{text("pin.help")}</p>
        <Submit>{text("save")}</Submit>
      </Form>
      {cover.pins.includes(you.id) && <Button onClick={() => openSheet("confirm", { question: text("pin.ask_remove"), yes: text("pin.remove"), route: "/api/seat", body: { pin: "" } })}>{text("pin.remove")}</Button>}
    </Sheet>
  );
}

/**
 * It is not a password field, or the browser would offer to keep the PIN for the next holder.
 * @param {{ label: string } & InputProps} props
 */
function PinField(props) {
  return <Field class="pin" name="pin" inputMode="numeric" maxLength={PIN_LENGTH} autofocus {...props} />;
}
