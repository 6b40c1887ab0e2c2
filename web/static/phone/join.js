// A phone with no seat: joining, and taking a seat back.

import { h } from "../shared/dom.js";
import { art } from "../shared/pieces.js";
import { nameOf } from "../shared/players.js";
import { words } from "../shared/words.js";
import { button, field, form, sheetButton, submit } from "./controls.js";
import { change, hooks, send, state } from "./store.js";

const say = words.join;

export function joinScreen({ table, claim }) {
  return h(
    "div.screen.join",
    h(
      "div.poster",
      art(`game-${table.game}`),
      h("p.label", say.playing),
      h("h2", table.title),
      h("p.tagline", table.phase === "lobby" ? table.detail : say.underWay),
    ),
    claim ? waiting(table, claim) : entrance(table),
  );
}

function entrance(table) {
  const here = table.players.filter((player) => !player.away).length;
  return [
    state.seatless && h("p.warning", { role: "status" }, state.seatless),
    table.locked && h("p.warning", say.locked),
    form(
      (values) => takeSeat("/api/join", values),
      field(say.name, "name", { autocomplete: "given-name", autocapitalize: "words", enterkeyhint: "go" }),
      submit(say.button),
    ),
    h("p.small", here ? words.players.here(here) : say.first),
    claimable(table).length > 0 && sheetButton(say.takeBack, "claim", {}, { class: "quiet" }),
  ];
}

function waiting(table, claim) {
  return h(
    "div.panel",
    { role: "status" },
    h("h3", say.asking(nameOf(table, claim.seat))),
    h("p", claim.announced ? say.holdNext : say.afterNight),
  );
}

function claimable(table) {
  return [...table.players, ...table.watchers].filter((seat) => !seat.bot && !seat.left);
}

export function claimSheet({ table, you }) {
  if (you) return null;
  const seat = ({ id, name }) => button(name, () => takeSeat("/api/claim", { seat: id }), { key: id });
  const seats = h("div.tiles", { vars: { columns: 2 } }, claimable(table).map(seat));
  return { title: say.takeBack, body: [h("p.small", say.whichSeat), seats] };
}

async function takeSeat(path, body) {
  const view = await send(path, body);
  if (!view) return;
  // The old stream knows nothing of the new cookie.
  hooks.stream.reopen();
  change({ view, sheet: null, seatless: "" });
}
