// A game's public progress: its row of stops, all that has been tried, and what is being proposed just now.

import { classes } from "./pieces.jsx";
import { nameOf } from "./players.jsx";
import { list, text } from "./words.js";

/**
 * It is all spans, so that it can be the face of a button.
 * @param {{ table: Table }} props
 */
export function Track({ table: { track, track_details: details } }) {
  if (!track || !details) return null;
  const current = track.findIndex(({ state }) => !state);
  return (
    <span class="track">
      <span class="stops">
        {track.map(({ size, state }, place) => (
          <span key={place} class={classes("stop", state, place === current && "current")} role="img" aria-label={details.labels[place]}>
            {state ? <span class="outcome" /> : size}
          </span>
        ))}
      </span>
      {details.note && <span class="track-note">{details.note}</span>}
    </span>
  );
}

/**
 * The latest comes first.
 * @param {{ table: Table }} props
 */
export function TrackPast({ table }) {
  const past = table.track_details?.past ?? [];
  if (!past.length) return null;
  return (
    <dl class="track-past">
      {[...past].reverse().map((entry) => (
        <div>
          <dt class="label">{entry.heading}</dt>
          <dd>{entry.text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** @param {{ table: Table, except?: string | null }} props */
export function Proposals({ table, except }) {
  return (table.proposals ?? [])
    .filter(({ seat }) => seat !== except)
    .map(({ seat, labels }) => (
      <p key={seat} class="proposal" role="status">
        {text("play.proposing", { name: nameOf(table, seat), names: list(labels) })}
      </p>
    ));
}
