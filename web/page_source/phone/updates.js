// What a new view changes on the phone, besides the view itself.

import { text } from "../shared/words.js";
import { expireWithClock, withHolder } from "./concealment.js";
import { keepLanguage } from "./language.jsx";
import { levelHistory, seats } from "./shared_phone.js";
import { hasSubject } from "./sheets.jsx";
import { skyChanges } from "./sky.jsx";
import { change, isAlone, page, state } from "./store.js";
import { reportLosses, unsentFor } from "./unsent.js";

/** @param {View} sent */
export function receive(sent) {
  const view = seats.admit(sent);
  const { view: before, unsent, sheet, tapped } = state;
  const isTapPending = view.prompts.some(({ id, chosen }) => id === tapped?.prompt && chosen === tapped.was);
  if (view.cover) levelHistory();
  expireWithClock();
  keepLanguage(view);
  page.remote.onView?.(view);
  change({
    view,
    offline: false,
    stale: false,
    unsent: unsentFor(view),
    // A sheet that has lost its subject stays shut, even if the subject comes back.
    sheet: sheet && hasSubject(sheet, withHolder(view)) ? sheet : null,
    tapped: isTapPending ? tapped : null,
    ...(before && consequences(before, view)),
  });
  reportLosses(unsent, before, view);
}

/** @param {View} before @param {View} view */
function consequences(before, view) {
  const { table, phone, claim } = view;
  /** @type {Partial<PhoneState>} */
  const changes = isAlone(view) ? {} : skyChanges(before.table, table);
  const lostSeat = before.phone && !phone;
  const dealt = table.phase === "deal" && before.table.phase !== "deal";
  const newCall = table.eyes_shut && !isAlone(view) && (!before.table.eyes_shut || table.detail !== before.table.detail);
  // The tip would lie over the next phase's question.
  if (table.heading !== before.table.heading && state.message === text("play.keep_holding")) changes.message = "";
  if (table.language !== before.table.language) Object.assign(changes, { message: "", seatless: "" });
  if (lostSeat && !view.put_away) changes.seatless = text("join.unseated");
  if (before.claim && !claim && !phone) changes.seatless = text("join.lapsed");
  if (lostSeat || dealt || newCall || changes.waking) Object.assign(changes, { sheet: null, peeking: false });
  return changes;
}
