// A game's track, as a row of lanterns, and a result that is told one flame at a time.

import { classes } from "../shared/pieces.jsx";
import { Icon } from "./icons.jsx";

const LANTERN = "M15 7a5 5 0 0 1 10 0M9 16l5-8h12l5 8zM9 54h22l2 5H7z";
const GLASS = "M9 16h22q10 19 0 38H9q-10-19 0-38z";

/** @param {{ stops: Box.StopView[], details: Box.TrackDetails }} props */
export function Stops({ stops, details: { current, labels, marks, strikes, note } }) {
  return (
    <div class="lanterns">
      <div class="row">
        {stops.map(({ size, state }, place) => (
          <div key={place} class={classes("lantern", state, place === current && "current")} role="img" aria-label={labels[place]}>
            <svg viewBox="0 0 40 60">
              <path class="glass" d={GLASS} />
              <path d={LANTERN} />
            </svg>
            {state ? <Icon name={state === "lit" ? "flame" : "no"} /> : <span>{size}</span>}
          </div>
        ))}
      </div>
      {marks.length > 0 ? (
        <div class="row" aria-hidden="true">
          {marks.map((state, place) => (
            <div key={`${place} ${state}`} class={classes("candle", state)}>
              {state ? <Icon name={state === "lit" ? "flame" : "smoke"} /> : <span class="untold" />}
            </div>
          ))}
        </div>
      ) : (
        <>
          {strikes && (
            <div class="row" aria-hidden="true">
              {Array.from({ length: strikes.limit }, (_, place) => (place < strikes.count ? <Icon name="no" /> : <i class="to-come" />))}
            </div>
          )}
          <p>{note}</p>
        </>
      )}
    </div>
  );
}
