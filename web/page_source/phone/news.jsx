// A seat's latest notes, and which of them are new.
// The read mark stays on the phone and shows only with the card, so that nobody else can tell who has news.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WithEmblems } from "../shared/emblems.jsx";
import { classes, Entries } from "../shared/pieces.jsx";
import { useResource } from "../shared/resource.js";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { state } from "./store.js";
import { changeUnsent } from "./unsent.js";

// A slip of the finger shows the card too, so notes count as read only after this long in view.
const READING_MS = 1200;
// The held card can't scroll. It has the latest few notes, and more of them if they are new.
const FEWEST_ON_THE_CARD = 3;
const MOST_ON_THE_CARD = 5;

// A shared phone stores nothing, so its seats' marks last only as long as the page.
/** @type {Map<string, number>} */
const sharedMarks = new Map();

/** @param {{ view: View }} props */
export function CardNotes({ view }) {
  const { notes, earlier_notes: earlier } = view;
  const read = useReadMark(view) - earlier;
  const shown = Math.min(Math.max(notes.length - read, FEWEST_ON_THE_CARD), MOST_ON_THE_CARD, notes.length);
  const first = notes.length - shown;
  const foot = first > read ? text("secrets.more_news") : first + earlier > 0 ? text("secrets.more_notes") : text("secrets.let_go");
  return (
    <>
      <News notes={notes} earlier={earlier} read={read} first={first} />
      <p class={classes("small foot", first > read && "warning")}>{foot}</p>
    </>
  );
}

/**
 * `children` go between the new notes and the old.
 * @param {{ view: View, children: Children }} props
 */
export function AllNotes({ view, children }) {
  const [wantsAll, setWantsAll] = useState(false);
  const answer = useResource(wantsAll ? "/api/notes" : null, "");
  const all = answer?.notes;
  const notes = all && all.length >= view.earlier_notes ? [...all.slice(0, view.earlier_notes), ...view.notes] : view.notes;
  const earlier = view.earlier_notes + view.notes.length - notes.length;
  const read = Math.max(0, useReadMark(view) - earlier);
  return (
    <WithEmblems of={answer}>
      <News notes={notes} earlier={earlier} read={read} first={read} />
      {children}
      <Entries entries={notes.slice(0, read)} latestFirst />
      {earlier > 0 && <Button onClick={() => setWantsAll(true)}>{text("secrets.earlier", { count: earlier })}</Button>}
    </WithEmblems>
  );
}

/**
 * How many notes had been read when the card was opened, so that the marks stay for as long as it is.
 * @param {View} view
 */
function useReadMark({ notes, earlier_notes: earlier }) {
  const [read] = useState(state.unsent.shared ? (sharedMarks.get(markOwner()) ?? 0) : state.unsent.notesRead);
  const count = earlier + notes.length;
  // No mark is kept once the game is over, and nothing is news then.
  if (!state.unsent.owner) return count;
  return read <= count ? read : 0;
}

function markOwner() {
  return `${state.unsent.owner} ${state.view?.table.log_id}`;
}

/** @param {number} count */
function markRead(count) {
  if (state.unsent.shared) sharedMarks.set(markOwner(), count);
  else changeUnsent({ notesRead: count });
}

/**
 * The notes from `first` on. They are marked as read once their end has been in view, unless a new one is left out.
 * @param {{ notes: Box.Entry[], earlier: number, read: number, first: number }} props
 */
function News({ notes, earlier, read, first }) {
  /** @type {Ref<HTMLParagraphElement>} */
  const end = useRef(null);
  const unread = notes.length - read;
  useLayoutEffect(() => {
    if (unread && first <= read) return onceSeen(sure(end.current), () => markRead(earlier + notes.length));
  }, [earlier + notes.length]);
  if (!notes.length) return null;
  return (
    <div class="news">
      <Entries entries={notes.slice(first)} newFrom={read - first} />
      <p ref={end} class="small">
        {unread ? text("secrets.news", { count: unread }) : text("secrets.no_news")}
      </p>
    </div>
  );
}

/** @param {Element} element @param {() => void} then */
function onceSeen(element, then) {
  /** @type {Timer} */
  let timer;
  const observer = new IntersectionObserver((changes) => {
    clearTimeout(timer);
    if (changes[changes.length - 1].isIntersecting) timer = setTimeout(then, READING_MS);
  });
  observer.observe(element);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
  };
}
