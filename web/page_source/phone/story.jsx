// The story so far: the public log under its days and nights. Only what this page lacks of it is fetched.

import { useLayoutEffect, useState } from "preact/hooks";
import { withNamesIsolated } from "../shared/direction.js";
import { classes } from "../shared/pieces.jsx";
import { useResource } from "../shared/resource.js";
import { text } from "../shared/words.js";
import { Button, Scroller, SheetButton } from "./controls.jsx";
import { Loading, Sheet } from "./frame.jsx";
import { recall, remember } from "./storage.js";
import { change, state } from "./store.js";

const ENTRIES_AT_A_TIME = 100;

export function StoryButton({ table }) {
  const isUnread = readMark(table) < table.log_length;
  return (
    <SheetButton sheet="story" class={classes(isUnread && "unread")} aria-description={isUnread ? text("story.unread") : null}>
      {text("story.button")}
    </SheetButton>
  );
}

export function StorySheet({ view }) {
  return (
    <Sheet title={text("story.title")} tall>
      <PublicLog table={view.table} />
    </Sheet>
  );
}

export function PublicLog({ table }) {
  return <Log key={`${table.log_id} ${table.language}`} table={table} />;
}

function Log({ table }) {
  const [firstUnread] = useState(() => readMark(table));
  const { start, entries, showEarlier } = useLog(table);
  const end = start + (entries?.length ?? 0);
  useLayoutEffect(() => void (entries && markRead(table, end)), [end]);
  const line = (entry, place) => (
    <>
      {start + place === firstUnread && firstUnread > 0 && <p class="new-from-here">{text("story.new")}</p>}
      {entry.heading && entry.heading !== entries[place - 1]?.heading && <h2 class="label">{entry.heading}</h2>}
      <p class={classes(entry.spoken && "spoken")}>{entry.text}</p>
    </>
  );
  return (
    <Scroller class="log latest" label={text("story.title")}>
      <div>
        {entries && start > 0 && (
          <Button class="quiet" onClick={showEarlier}>
            {text("story.earlier")}
          </Button>
        )}
        {entries ? withNamesIsolated(entries, table).map(line) : <Loading />}
        {entries?.length === 0 && <p class="small">{text("story.empty")}</p>}
      </div>
    </Scroller>
  );
}

/** The latest entries, from the place `start` on. */
function useLog({ log_length: length }) {
  const [known, setKnown] = useState({ start: Math.max(0, length - ENTRIES_AT_A_TIME), entries: null });
  const [wanted, setWanted] = useState(known.start);
  const end = known.start + (known.entries?.length ?? 0);
  const [from, to] = wanted < known.start ? [wanted, known.start] : [end, length];
  const part = useResource(from < to || !known.entries ? `/api/log?start=${from}&end=${to}` : null, "")?.log;
  useLayoutEffect(() => {
    if (!part) return;
    const had = known.entries ?? [];
    setKnown(from < known.start ? { start: from, entries: [...part, ...had] } : { ...known, entries: [...had, ...part] });
  }, [part]);
  return { ...known, showEarlier: () => setWanted(Math.max(0, known.start - ENTRIES_AT_A_TIME)) };
}

function readMark({ log_id: log }) {
  const mark = state.storyRead ?? recall("story");
  return mark?.log === log ? mark.length : 0;
}

function markRead({ log_id: log }, length) {
  queueMicrotask(() => change({ storyRead: remember("story", { log, length }) }));
}
