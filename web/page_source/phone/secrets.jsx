// A seat's secrets. They are in the page only while a finger is on the card, or their sheet is open.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Sentence } from "../shared/emblems.jsx";
import { shrinkToFit } from "../shared/fitting.js";
import { Art, classes } from "../shared/pieces.jsx";
import { sure } from "../shared/sure.js";
import { list, text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { AllNotes, CardNotes } from "./news.jsx";
import { change, closeSheet, openSheet, state, tell } from "./store.js";

const TAP_MS = 250;
// The held card's text is set no smaller than this share of the reader's size. A slide of so many pixels shows the rest.
const LEAST_ZOOM = 0.8;
const SLIDE = 160;
// The sheet closes after this long untouched, in case the phone has been put down.
const UNTOUCHED_MS = 60_000;
const SIGNS_OF_READING = ["pointerdown", "keydown", "scroll", "focusin"];

/** @param {{ class?: string, children: Children }} props */
export function HoldButton({ class: kind, children }) {
  const pressedAt = useRef(0);
  /** @param {import("preact").TargetedPointerEvent<HTMLButtonElement>} event */
  const hold = (event) => {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt.current = event.timeStamp;
    change({ peeking: true, message: "" });
  };
  return (
    <Button
      class={classes(kind, "hold")}
      onPointerDown={hold}
      onPointerUp={(event) => event.timeStamp - pressedAt.current < TAP_MS && tell(text("play.keep_holding"))}
      // A keyboard or a switch clicks with no pointer.
      onClick={(event) => event.detail === 0 && openSheet("secrets")}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </Button>
  );
}

const release = () => state.peeking && change({ peeking: false });
const hide = () => change({ peeking: false, sheet: isSecret(state.sheet) ? null : state.sheet });
/** @param {OpenSheet | null} sheet */
const isSecret = (sheet) => sheet?.name === "secrets" || sheet?.secret;
// These are on the window, as the button may be gone by the time that the finger lifts.
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release);
for (const name of ["blur", "pagehide"]) addEventListener(name, hide);
document.addEventListener("visibilitychange", hide);

/** @param {{ view: View & { you: Box.You } }} props */
export function HeldCard({ view }) {
  const { you } = view;
  /** @type {Ref<HTMLDivElement>} */
  const face = useRef(null);
  /** @type {Ref<HTMLParagraphElement>} */
  const hint = useRef(null);
  useLayoutEffect(() => {
    const fit = () => {
      const [card, tip] = [sure(face.current), sure(hint.current)];
      const { scrollTop } = card;
      tip.hidden = true;
      tip.hidden = shrinkToFit(card, { least: LEAST_ZOOM });
      card.scrollTop = scrollTop;
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  useLayoutEffect(() => followFinger(sure(face.current)), []);
  const stash = you.stash.map((card) => card.name);
  return (
    <div class="peek" aria-hidden="true">
      <p ref={hint} class="slide">
        {text("secrets.slide")}
      </p>
      <div class="flipper">
        <div class="card back">
          <Art id="back" />
        </div>
        <div ref={face} class="card face">
          <CardFace you={you} />
          {stash.length > 0 && <p class="small">{text("secrets.stash_list", { cards: list(stash) })}</p>}
          <CardNotes view={view} />
        </div>
      </div>
    </div>
  );
}

/**
 * The finger that holds the card scrolls it too.
 * @param {HTMLElement} card
 */
function followFinger(card) {
  /** @type {number | undefined} */
  let last;
  /** @param {PointerEvent} event */
  const slide = ({ clientY, isPrimary }) => {
    if (!isPrimary) return;
    card.scrollTop += ((last ?? clientY) - clientY) * Math.max(1, (card.scrollHeight - card.clientHeight) / SLIDE);
    last = clientY;
  };
  addEventListener("pointermove", slide);
  return () => removeEventListener("pointermove", slide);
}

/** @param {{ you: Box.You }} props */
function CardFace({ you: { card, facts } }) {
  const { uncounted } = state.unsent;
  return (
    <>
      <Art id={card?.id ?? "empty"} />
      <h3>{card?.name ?? text("secrets.no_card")}</h3>
      {card && <p><Sentence>{card.text}</Sentence></p>}
      <ul class="facts">
        {[...(card?.facts ?? []), ...facts].map((fact) => (
          <li>
            <Sentence>{fact}</Sentence>
          </li>
        ))}
        {uncounted && <li>{uncounted.sent ? text("secrets.not_taken", uncounted) : text("secrets.not_confirmed", uncounted)}</li>}
      </ul>
    </>
  );
}

/** @param {{ cards: Box.CardView[] }} props */
export function CardList({ cards }) {
  return (
    <ul class="cards">
      {cards.map((card) => (
        <li>
          <Art id={card.id} />
          <div>
            <strong>{card.name}</strong>
            <p>{card.text}</p>
            <p class="small">{card.facts.map((fact, place) => [place > 0 && " · ", <Sentence>{fact}</Sentence>])}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** @param {{ view: View & { you: Box.You } }} props */
export function SecretsSheet({ view }) {
  const { you } = view;
  useLayoutEffect(closeWhenUntouched, []);
  // Were it only as tall as its content, a neighbour could see who has notes.
  return (
    <Sheet title={text("secrets.title")} tall secret>
      <div class="card face">
        <CardFace you={you} />
      </div>
      <AllNotes view={view}>
        {you.stash.length > 0 && <h3 class="label">{text("secrets.stash")}</h3>}
        {you.stash.length > 0 && <CardList cards={you.stash} />}
      </AllNotes>
    </Sheet>
  );
}

function closeWhenUntouched() {
  /** @type {Timer} */
  let timer;
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(closeSheet, UNTOUCHED_MS);
  };
  restart();
  for (const name of SIGNS_OF_READING) addEventListener(name, restart, { capture: true });
  return () => {
    clearTimeout(timer);
    for (const name of SIGNS_OF_READING) removeEventListener(name, restart, { capture: true });
  };
}
