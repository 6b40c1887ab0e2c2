// The question that a resting evening asks of every page, and the way back to one that is put away.

import { Art } from "../shared/pieces.jsx";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { Withdraw } from "./notices.jsx";
import { page, send } from "./store.js";

/**
 * A seat's view stays whole while its evening rests, so it is the page that shows no card or control.
 * @param {View | null} view
 * @returns {View | null}
 */
export function heldBack(view) {
  return view?.table.resting ? { ...view, you: null, cover: null, prompts: [] } : view;
}

/** @param {{ view: View }} props */
export function RestingScreen({ view }) {
  const { table } = view;
  const { id, carry_on: carryOn } = sure(table.resting);
  return (
    <div class="screen join">
      {/* The evening on the table may be another group's. The way back then takes the picture's place. */}
      {view.put_away && <WayBack view={view} />}
      <div class="poster">
        {!view.put_away && <Art id="back" />}
        {!view.put_away && <h2>{text("join.welcome")}</h2>}
        <p class="tagline">{text("evening.question")}</p>
      </div>
      <div class="question evening">
        <Button onClick={() => send("/api/evening", { id })}>{carryOn}</Button>
        <Button onClick={() => send("/api/evening", { carry_on: false })}>{text("evening.start")}</Button>
      </div>
      {!page.remote.inCall && <p class="small">{text("evening.next_does", { next: table.next })}</p>}
    </div>
  );
}

/** @param {{ view: View }} props */
export function WayBack({ view: { put_away: putAway, asked } }) {
  const own = sure(putAway);
  return (
    <div class="panel" role="status">
      <p>{asked ?? own.text}</p>
      {asked && <Withdraw />}
      {own.can_ask && <Button onClick={() => send("/api/evening", { carry_on: true })}>{text("evening.ask_back")}</Button>}
    </div>
  );
}
