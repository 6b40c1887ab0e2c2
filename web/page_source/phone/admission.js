// Gets this phone a seat, and the credential that holds it.

import { text } from "../shared/words.js";
import { change, page, send, tell } from "./store.js";

export async function takeSeat(path, body) {
  if (!keepsCookies()) return tell(text("join.no_cookies"));
  const view = await send(path, body);
  if (!view) return;
  // The old stream knows nothing of the new cookie.
  page.stream.reopen();
  change({ view, sheet: null, seatless: "" });
}

/** A seat is held by a cookie. `navigator.cookieEnabled` is true in some browsers that block them, so this tries one. */
function keepsCookies() {
  document.cookie = "duskbox_trial=1; SameSite=Strict";
  const kept = document.cookie.includes("duskbox_trial=1");
  document.cookie = "duskbox_trial=; SameSite=Strict; Max-Age=0";
  return kept;
}
