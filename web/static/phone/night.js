// Eyes shut. The foot of the screen is a pad that does nothing, and all that does something is far above it.

import { h } from "../shared/dom.js";
import { captions } from "../shared/pieces.js";
import { name } from "../shared/players.js";
import { words } from "../shared/words.js";
import { scroller } from "./controls.js";
import { asides, mainPrompt, question } from "./question.js";

export function nightScreen(view) {
  const prompt = mainPrompt(view);
  // The same on every phone, and enough for twenty names to end well above the pad.
  const living = view.table.players.filter((player) => player.alive).length;
  const columns = living > 13 ? 4 : living > 6 ? 3 : 2;
  const call = prompt ? question(prompt, view.table, { columns }) : asleep(view, columns);
  return h(
    "div.screen.night",
    scroller("call", words.play.table, call, asides(view)),
    h("div.narration", captions(view.table.captions.slice(-1))),
    h("div.pad", { role: "img", "aria-label": words.night.pad }),
  );
}

/** A sleeper's phone shows names too, so that it glows just as a called one does. */
function asleep({ table, you }, columns) {
  const names = table.players.filter(({ id, alive }) => alive && id !== you.id).map((player) => player.name);
  return h(
    "div.question",
    h("div.asking", h("div.words", h("h2", { class: you.flash ? "vision" : "hint" }, you.flash ?? you.hint))),
    h("div.tiles", { "aria-hidden": true, vars: { columns } }, names.map((text) => h("div.tile", name(text)))),
  );
}
