// Gets this phone a seat. A seat is held by a cookie and a key together, and all its traffic is sealed.

import { ownKeys } from "../shared/sealing.js";
import { setCarrier } from "../shared/transport.js";
import { tunnel } from "../shared/tunnel.js";
import { text } from "../shared/words.js";
import { change, send, state, tell } from "./store.js";

setCarrier(tunnel);

/**
 * @template {"/api/join" | "/api/claim" | "/api/rejoin"} P
 * @param {P} path
 * @param {BodyOf<P>} body
 */
export async function takeSeat(path, body) {
  if (!keepsCookies()) return tell(text("join.no_cookies"));
  if (!ownKeys().kept) return tell(text("sealed.no_storage"));
  if (!(await send(path, body))) return;
  // The view has come before the answer, and a claim may even have been refused since.
  change({ sheet: null, ...((state.view?.phone || state.view?.claim) && { seatless: "" }) });
}

/** `navigator.cookieEnabled` is true in some browsers that block them, so this tries one. */
function keepsCookies() {
  document.cookie = "duskbox_trial=1; SameSite=Strict";
  const kept = document.cookie.includes("duskbox_trial=1");
  document.cookie = "duskbox_trial=; SameSite=Strict; Max-Age=0";
  return kept;
}
