// A game's public progress: its row of stops, all that has been tried, and what is being proposed just now.

import { Named, richList, Sentence } from "./emblems.jsx";
import { classes } from "./pieces.jsx";
import { nameOf } from "./players.jsx";
import { richText } from "./words.js";

/**
 * It is all spans, so that it can be the face of a button.
 * @param {{ table: Table }} props
 */
export function Track({ table: { track, track_details: details } }) {
  if (!track || !details) return null;
  const { current, strikes, note } = details;
  return (
    <span class="track">
      <span class="stops">
        {track.map(({ size, state }, place) => (
          <span key={place} class={classes("stop", state, place === current && "current")} role="img" aria-label={details.labels[place]}>
            {state ? <span class="outcome" /> : size}
          </span>
        ))}
      </span>
      {note && <span class={classes("track-note", strikes && strikes.count + 1 >= strikes.limit && "urgent")}>{note}</span>}
    </span>
  );
}

/**
 * The parts of a result, as they are told. A screen reader has the captions.
 * @param {{ table: Table }} props
 */
export function Marks({ table }) {
  const marks = table.track_details?.marks ?? [];
  if (!marks.length) return null;
  return (
    <div class="marks" aria-hidden="true">
      {marks.map((mark, place) => (
        <span key={place} class={classes("mark", mark)} />
      ))}
    </div>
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
      {[...past].reverse().map(({ heading, text, details, state }) => (
        <div class={classes(state)}>
          <dt class="label">{heading}</dt>
          {[text, ...details].map((said, place) => (
            <dd class={classes(place > 0 && "small")}>
              <Sentence>{said}</Sentence>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

/** @param {{ table: Table, except?: string | null }} props */
export function Proposals({ table, except }) {
  return (table.proposals ?? [])
    .filter(({ seat }) => seat !== except)
    .map(({ seat, choices, labels }) => (
      <p key={seat} class="proposal" role="status">
        {richText("play.proposing", {
          name: <Named id={seat}>{nameOf(table, seat)}</Named>,
          names: richList(labels.map((label, place) => <Named id={choices[place]}>{label}</Named>)),
        })}
      </p>
    ));
}
