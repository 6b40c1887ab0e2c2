// A seat's latest notes, and which of them are new.
// The read mark stays on the phone and shows only with the card, so that nobody else can tell who has news.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, Entries } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";
import { state } from "./store.js";
import { changeUnsent } from "./unsent.js";

// A slip of the finger shows the card too, so notes count as read only after this long in view.
const READING_MS = 1200;
// The held card can't scroll. It has the latest few notes, and more of them if they are new.
const FEWEST_ON_THE_CARD = 3;
const MOST_ON_THE_CARD = 5;

export function CardNotes({ notes }) {
  const read = useReadMark(notes);
  const shown = Math.min(Math.max(notes.length - read, FEWEST_ON_THE_CARD), MOST_ON_THE_CARD, notes.length);
  const first = notes.length - shown;
  const foot = first > read ? text("secrets.more_news") : first > 0 ? text("secrets.more_notes") : text("secrets.let_go");
  return (
    <>
      <News notes={notes} read={read} first={first} />
      <p class={classes("small foot", first > read && "warning")}>{foot}</p>
    </>
  );
}

/** `children` go between the new notes and the old. */
export function AllNotes({ notes, children }) {
  const read = useReadMark(notes);
  return (
    <>
      <News notes={notes} read={read} first={read} />
      {children}
      <Entries entries={notes.slice(0, read)} latestFirst />
    </>
  );
}

/** How many notes had been read when the card was opened, so that the marks stay for as long as it is. */
function useReadMark(notes) {
  const [read] = useState(state.unsent.notesRead);
  // No mark is kept once the game is over, and nothing is news then.
  if (!state.unsent.owner) return notes.length;
  return read <= notes.length ? read : 0;
}

/** The notes from `first` on. They are marked as read once their end has been in view, unless a new one is left out. */
function News({ notes, read, first }) {
  const end = useRef();
  const unread = notes.length - read;
  useLayoutEffect(() => {
    if (unread && first <= read) return onceSeen(end.current, () => changeUnsent({ notesRead: notes.length }));
  }, [notes.length]);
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

function onceSeen(element, then) {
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
