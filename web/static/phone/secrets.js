// A seat's secrets. They are in the page only while a finger is on the card, or their sheet is open.

import { h } from "../shared/dom.js";
import { art, entries } from "../shared/pieces.js";
import { words } from "../shared/words.js";
import { change, openSheet, state, tell } from "./store.js";

const TAP_MS = 250;
const PEEKED_NOTES = 3;
const say = words.secrets;

let pressedAt = 0;

export const holdToPeek = {
  type: "button",
  onpointerdown(event) {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt = event.timeStamp;
    change({ peeking: true, message: "" });
  },
  onpointerup: (event) => event.timeStamp - pressedAt < TAP_MS && tell(words.play.keepHolding),
  // A keyboard or a switch clicks with no pointer.
  onclick: (event) => event.detail === 0 && openSheet("secrets"),
  oncontextmenu: (event) => event.preventDefault(),
};

export function guardSecrets() {
  const release = () => state.peeking && change({ peeking: false });
  const hide = () => change({ peeking: false, sheet: state.sheet?.name === "secrets" ? null : state.sheet });
  // On the window, as the button may be gone by the time that the finger lifts.
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release);
  for (const name of ["blur", "pagehide"]) addEventListener(name, hide);
  document.addEventListener("visibilitychange", hide);
}

export function peek({ you, notes }) {
  if (!state.peeking || !you?.playing) return null;
  const stash = you.stash.map((card) => card.name);
  return h(
    "div.peek",
    { "aria-hidden": true },
    h(
      "div.flipper",
      h("div.card.back", art("back")),
      h(
        "div.card.face",
        cardFace(you),
        stash.length > 0 && h("p.small", `${say.stash}: ${words.list(stash)}`),
        notes.length > 0 && h("ul.recent", notes.slice(-PEEKED_NOTES).map((note) => h("li", note.text))),
        h("p.small.foot", notes.length > PEEKED_NOTES ? say.moreNotes : say.letGo),
      ),
    ),
  );
}

function cardFace({ card, facts }) {
  return [
    art(card?.id ?? "empty"),
    h("h3", card?.name ?? say.noCard),
    card && h("p", card.text),
    h("ul.facts", [...(card?.facts ?? []), ...facts].map((fact) => h("li", fact))),
  ];
}

export function cardList(cards) {
  const item = ({ id, name, text, facts }) =>
    h("li", art(id), h("div", h("strong", name), h("p", text), h("p.small", facts.join(" · "))));
  return h("ul.cards", cards.map(item));
}

export function secretsSheet({ you, notes }) {
  if (!you?.playing) return null;
  return {
    title: say.title,
    // Were it as tall as its content, a neighbour could see who has notes.
    tall: true,
    body: [
      h("div.card.face", cardFace(you)),
      you.stash.length > 0 && [h("h3.label", say.stash), cardList(you.stash)],
      entries(notes).reverse(),
    ],
  };
}
