// The game's track at the top of the screen, and the sheet with its past that a tap on it opens.

import { sure } from "../shared/sure.js";
import { Marks, Track, TrackPast } from "../shared/track.jsx";
import { SheetButton } from "./controls.jsx";
import { Sheet } from "./frame.jsx";

/** @param {{ table: Table }} props */
export function TrackButton({ table }) {
  if (!table.track_details) return null;
  return (
    <>
      <SheetButton sheet="track" class="track-button">
        <span class="unseen">{table.track_details.title}</span>
        <Track table={table} />
      </SheetButton>
      <Marks table={table} />
    </>
  );
}

/** @param {{ view: View }} props */
export function TrackSheet({ view: { table } }) {
  const { title, labels } = sure(table.track_details);
  return (
    <Sheet title={title} tall>
      <Track table={table} />
      <TrackPast table={table} />
      <ul class="small" aria-hidden="true">
        {labels.map((label) => (
          <li>{label}</li>
        ))}
      </ul>
    </Sheet>
  );
}
