// A prompt and its choices. The choices come last, at the thumb, so that nothing above them can move them.

import { h } from "../shared/dom.js";
import { art } from "../shared/pieces.js";
import { columnsFor, name, tileFace, votersFor } from "../shared/players.js";
import { words } from "../shared/words.js";
import { button, sheetButton } from "./controls.js";
import { change, send, sendAndClose, state } from "./store.js";
import { writing } from "./writing.js";

export function mainPrompt({ prompts }) {
  return prompts.find((prompt) => !prompt.aside);
}

export function question(prompt, table, { titled = true, columns } = {}) {
  const isOpenVote = prompt.kind === "vote" && Boolean(table.majority);
  const minors = prompt.choices.filter((choice) => choice.minor);
  const against = votersFor(table, state.view.you.id).length;
  const help = prompt.help ?? (isOpenVote && words.votes.needed(table.majority, against));
  // With eyes shut the foot of the screen is the pad's, so Confirm goes as far from it as can be.
  const confirm = prompt.final && confirmButton(prompt);
  return h(
    "div.question",
    { key: prompt.text ? prompt.kind : prompt.id, "data-kind": prompt.kind },
    h(
      "div.asking",
      h("div.words", titled && h("h2", prompt.title), help && h("p.small", help)),
      minors.map((choice) => h("button.minor", choiceProps(prompt, choice), choice.label)),
      table.eyes_shut && confirm,
    ),
    prompt.text ? writing(prompt) : choices(prompt, table, isOpenVote, columns),
    !table.eyes_shut && confirm,
  );
}

function choices(prompt, table, isOpenVote, fixedColumns) {
  const real = laidOut(prompt, table);
  // Only at the deal, when all have it: a bright button can be seen from across the table.
  if (table.phase === "deal") {
    return h("div.choices", h("button.primary", choiceProps(prompt, real[0]), real[0].label));
  }
  const tile = (choice) => {
    const note = choice.detail ?? playerOf(table, choice)?.badge;
    const face = isOpenVote
      ? tileFace(table, choice.id, choice.label, note)
      : [choice.art && art(choice.art), name(choice.label), h("span.note", note)];
    return h("button.tile", choiceProps(prompt, choice), face);
  };
  const isShortMenu = real.length <= 3 && !real.some((choice) => playerOf(table, choice));
  const columns = fixedColumns ?? (isShortMenu ? 1 : columnsFor(real.map((choice) => choice.label)));
  const style = isShortMenu ? "short" : isOpenVote && "voting";
  return h("div.choices.tiles", { class: style, vars: { columns } }, real.map(tile));
}

/** A player who is shown but is no choice gets a button that looks the same, and does nothing. */
function laidOut(prompt, table) {
  const real = prompt.choices.filter((choice) => !choice.minor);
  const decoy = (id) => ({ id, label: playerOf(table, { id }).name, decoy: true });
  return prompt.among.length ? prompt.among.map((id) => real.find((choice) => choice.id === id) ?? decoy(id)) : real;
}

function playerOf(table, choice) {
  return table.players.find((player) => player.id === choice.id);
}

function pickedFor(prompt) {
  const { picked } = state;
  return picked?.prompt === prompt.id ? prompt.choices.find(({ id }) => id === picked.choice) : undefined;
}

function choiceProps(prompt, choice) {
  const standing = prompt.final ? pickedFor(prompt)?.id : prompt.chosen;
  return {
    type: "button",
    key: choice.id,
    "data-choice": choice.id,
    "aria-pressed": standing ? standing === choice.id : null,
    "aria-disabled": choice.decoy ?? null,
    onclick() {
      if (choice.decoy) return;
      if (prompt.final) change({ picked: { prompt: prompt.id, choice: choice.id } });
      else answer(prompt, choice);
    },
  };
}

/** It doesn't name the choice, which a neighbour could read. */
function confirmButton(prompt) {
  const choice = pickedFor(prompt);
  return button(words.play.confirm, () => answer(prompt, choice), { class: "primary confirm", disabled: !choice });
}

function answer(prompt, choice) {
  return (state.sheet ? sendAndClose : send)("/api/act", { prompt: prompt.id, choice: choice.id });
}

export function offers({ prompts }) {
  const offer = (prompt) =>
    h(
      "div.offer",
      { key: prompt.id, "data-kind": prompt.kind },
      h("h2.label", prompt.title),
      h("div.buttons", prompt.choices.map((choice) => h("button", choiceProps(prompt, choice), choice.label))),
    );
  return prompts.filter(isOffer).map(offer);
}

function isOffer(prompt) {
  return prompt.aside && prompt.kind === "offer" && !prompt.final;
}

export function asides(view) {
  const aside = (prompt) => {
    const props = { key: prompt.kind, "data-kind": prompt.kind };
    const [only] = prompt.choices;
    if (prompt.choices.length === 1 && !prompt.final) {
      return button(only.label, () => answer(prompt, only), props);
    }
    // Text outlives its prompt's id, which changes with each message sent.
    const which = prompt.text ? { kind: prompt.kind } : { id: prompt.id };
    return sheetButton(prompt.title, "aside", which, props);
  };
  const others = view.prompts.filter((prompt) => prompt !== mainPrompt(view) && !isOffer(prompt));
  return others.length > 0 && h("div.buttons.asides", others.map(aside));
}

export function asideSheet({ prompts, table }, { id, kind }) {
  const prompt = prompts.find((each) => each.id === id || each.kind === kind);
  return prompt && { title: prompt.title, typing: !!prompt.text, body: question(prompt, table, { titled: false }) };
}
