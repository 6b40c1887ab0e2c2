// The box knows its regulars: their names to tap, a welcome back, and the way to be forgotten.

import { Named, richList } from "../shared/emblems.jsx";
import { richText, text } from "../shared/words.js";
import { takeSeat } from "./admission.js";
import { Button } from "./controls.jsx";
import { openSheet, send, sendAndClose } from "./store.js";

/**
 * Those who have played on this browser, and have no seat tonight.
 * @param {{ view: View }} props
 */
export function Offered({ view: { offered, offered_emblems: emblems, phone } }) {
  /** @param {string} name */
  const named = (name) => <Named of={emblems[name]}>{name}</Named>;
  const everyone = richList(offered.map(named));
  /** @param {string[]} names */
  const join = async (names) => {
    for (const name of names) await takeSeat("/api/join", { name, another: true });
  };
  if (!offered.length) return null;
  return (
    <div class="offered">
      <Button class="primary" onClick={() => join(offered)}>
        {phone ? richText("regular.add", { names: everyone }) : richText("regular.join_as", { names: everyone })}
      </Button>
      {offered.length > 1 && (
        <div class="buttons" role="group" aria-label={text("regular.just_one")}>
          {offered.map((name) => (
            <Button key={name} onClick={() => join([name])}>
              {named(name)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

/** @param {{ view: View }} props */
export function WelcomeBack({ view: { welcomed, phone } }) {
  return welcomed.map(({ id, name }) => (
    <div key={id} class="aside-note welcome-back">
      <p class="small">{richText("regular.welcome_back", { name: <Named id={id}>{name}</Named> })}</p>
      <Button class="quiet" onClick={() => send("/api/different", { seat: id })}>
        {text("regular.different", { name: phone?.seats.find((seat) => seat.id === id)?.name ?? name })}
      </Button>
    </div>
  ));
}

/** @param {{ you: Box.You }} props */
export function PersonButtons({ you: { id, name, regular } }) {
  const ask = { question: text("regular.ask_forget", { name }), yes: text("regular.forget"), route: /** @type {const} */ ("/api/forget") };
  return (
    <div class="buttons">
      {regular && <Button onClick={() => sendAndClose("/api/different", { seat: id })}>{text("regular.different", { name })}</Button>}
      <Button onClick={() => openSheet("confirm", ask)}>{text("regular.forget")}</Button>
    </div>
  );
}
