// What a shared phone adds while a seat is open: the way back to the cover, and the warning that it is about to cover.

import "./open_seat.css";

import { text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { WARNING_MS } from "./covering.js";
import { seats } from "./shared_phone.js";
import { state } from "./store.js";

/**
 * It ends the turn once there is nothing left to answer.
 * @param {{ view: SeatedView, isAsked?: boolean }} props
 */
export function CoverButton({ view: { phone }, isAsked }) {
  if (phone.turn !== phone.open || isAsked) {
    return <Button onClick={() => seats.cover()}>{text("cover.hide")}</Button>;
  }
  return (
    <Button class="primary done" disabled={state.turnHeld} onClick={() => seats.finishTurn()}>
      {text("cover.done")}
    </Button>
  );
}

/** It lies over the bar, so that it neither hides nor moves what is being read. Any touch puts it away. */
export function IdleWarning() {
  if (!state.coversSoon) return null;
  return (
    <div class="idle-warning" role="alert" style={{ "--seconds": `${WARNING_MS / 1000}s` }}>
      <button type="button">{text("cover.still_reading")}</button>
    </div>
  );
}
