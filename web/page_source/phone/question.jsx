// A prompt and its choices. The choices come last, at the thumb, so that nothing above them can move them.

import { Named, Sentence, useEmblem } from "../shared/emblems.jsx";
import { cellClass, gridStyle, Name } from "../shared/names.jsx";
import { Art, classes } from "../shared/pieces.jsx";
import { nameOf, TileFace, votesFor } from "../shared/players.jsx";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { placeName } from "./cards.jsx";
import { Button, SheetButton } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { longPress } from "./long_press.js";
import { seats } from "./shared_phone.js";
import { change, closeSheet, page, send, sendAndClose, state, tell } from "./store.js";
import { takesText } from "./typing.js";
import { changeUnsent, isSent, keepPicks, pick, pickedFor } from "./unsent.js";
import { Writing } from "./writing.jsx";

const MOST_PICTURES_IN_A_ROW = 3;
const IN_THE_OPEN = ["show_of_hands", "proposal", "pin"];

// The prompts whose answer is on its way. A pick made meanwhile would look like the one that counts, and then be reported as lost.
/** @type {Set<string>} */
const beingAnswered = new Set();

/** @typedef {Box.ChoiceView & { decoy?: boolean }} ShownChoice */

/** @param {View} view */
export function mainPrompt({ prompts }) {
  return prompts.find((prompt) => !prompt.aside);
}

/**
 * Unless it `isAbovePad`, Confirm is left to the screen or the sheet, which keeps it at its foot.
 * @param {{ view: View, prompt: Prompt, titled?: boolean, grid?: Style, sleepers?: Player[], isAbovePad?: boolean }} props
 */
export function Question({ view, prompt, titled = true, grid, sleepers, isAbovePad }) {
  const { table } = view;
  const help = prompt.help ?? (isOpenVote(prompt, table) && votesNeeded(view));
  const minors = prompt.choices.filter((choice) => choice.minor);
  return (
    <div key={prompt.text ? prompt.kind : prompt.id} class={classes("question", !IN_THE_OPEN.includes(prompt.form) && "secret")} data-kind={prompt.kind} data-prompt={prompt.id}>
      <div class="asking">
        <div class="words">
          {titled && <h2><Sentence>{prompt.title}</Sentence></h2>}
          {help && <p class="small"><Sentence>{help}</Sentence></p>}
          {prompt.pick > 1 && <p class="small">{text("play.chosen_so_far", { count: pickedFor(prompt).filter(({ minor }) => !minor).length, needed: prompt.pick })}</p>}
        </div>
        {minors.map((choice) => (
          <Choice key={choice.id} class="minor" prompt={prompt} choice={choice} />
        ))}
        {/* With eyes shut the foot of the screen is the pad's, so Confirm goes as far from it as can be. */}
        {prompt.final && isAbovePad && <Confirm prompt={prompt} />}
      </div>
      {takesText(prompt) ? <Writing prompt={prompt} /> : <Choices table={table} prompt={prompt} grid={grid} sleepers={sleepers} />}
    </div>
  );
}

/** @param {Prompt} prompt @param {Table} table */
function isOpenVote(prompt, table) {
  return prompt.form === "show_of_hands" && Boolean(table.majority);
}

/** @param {View} view */
function votesNeeded({ table, you }) {
  const [count, against] = [sure(table.majority), you?.id ? votesFor(table, you.id) : 0];
  return against ? text("votes.needed_and_against", { count, against }) : text("votes.needed", { count });
}

/**
 * Choices that name no player are filled up from the list that the `sleepers` show, so that the phone glows as theirs do.
 * @param {{ table: Table, prompt: Prompt, grid?: Style, sleepers?: Player[] }} props
 */
function Choices({ table, prompt, grid, sleepers = [] }) {
  const choices = laidOut(prompt, table).filter(({ id }) => !page.remote.isOnAFace?.(prompt, id));
  // A bright button can be seen from across the table, so there is one only when all have it.
  if (prompt.form === "got_it") {
    return (
      <div class="choices">
        <Choice class="primary" prompt={prompt} choice={choices[0]} />
      </div>
    );
  }
  if (!choices.length) return null;
  const voting = isOpenVote(prompt, table);
  /** @param {ShownChoice} choice */
  const tile = (choice) => {
    const note = choice.detail ?? playerOf(table, choice.id)?.badge;
    return (
      <Choice key={choice.id} class={classes("tile", cellClass(choice.label))} prompt={prompt} choice={choice}>
        {voting ? <TileFace table={table} id={choice.id} label={choice.label} note={note} /> : <Face {...choice} note={note} />}
      </Choice>
    );
  };
  const [pictured, plain] = [choices.filter(({ art }) => art), choices.filter(({ art }) => !art)];
  if (!choices.some(({ id, art }) => art || playerOf(table, id))) plain.push(...sleepers.slice(plain.length).map(({ id, name }) => ({ id, label: name, decoy: true })));
  const isShortMenu = !grid && (plain.length <= 3 || prompt.form === "pin") && !plain.some(({ id }) => playerOf(table, id));
  const style = grid ?? gridStyle(plain.map(({ label }) => label), isShortMenu ? 1 : undefined);
  return (
    <>
      {pictured.length > 0 && (
        <div class="choices tiles pictured" style={gridStyle(pictured.map(({ label }) => label), Math.min(pictured.length, MOST_PICTURES_IN_A_ROW))}>
          {pictured.map(tile)}
        </div>
      )}
      {plain.length > 0 && (
        <div class={classes("choices tiles", isShortMenu ? "short" : "names", voting && !isShortMenu && "voting")} style={style}>
          {plain.map(tile)}
        </div>
      )}
    </>
  );
}

/** @param {{ id: string, art?: string | null, label: string, note?: string | null }} props */
function Face({ id, art, label, note }) {
  return (
    <>
      {art && <Art id={art} />}
      <Name id={id}>{label}</Name>
      <span class="note">
        <Sentence>{note}</Sentence>
      </span>
    </>
  );
}

/**
 * A place that is shown but is no choice gets a button that looks the same, and does nothing.
 * @param {Prompt} prompt
 * @param {Table} table
 * @returns {ShownChoice[]}
 */
function laidOut(prompt, table) {
  const real = prompt.choices.filter((choice) => !choice.minor);
  /** @param {string} id */
  const tile = (id) => ({ id, ...(real.find((choice) => choice.id === id) ?? { decoy: true }), label: placeName(table, id) });
  return [...prompt.among.map(tile), ...real.filter(({ id }) => !prompt.among.includes(id))];
}

/** @param {Table} table @param {string} id */
function playerOf(table, id) {
  return table.players.find((player) => player.id === id);
}

/** @param {{ prompt: Prompt, choice: ShownChoice, children?: Children } & ButtonProps} props */
export function Choice({ prompt, choice, children = <Label {...choice} />, ...props }) {
  const changeable = state.tapped?.prompt === prompt.id ? state.tapped.choice : prompt.chosen;
  const standing = prompt.final ? pickedFor(prompt).map(({ id }) => id) : changeable ? [changeable] : [];
  return (
    <Button
      data-choice={choice.id}
      aria-pressed={standing.length || prompt.pick > 1 ? standing.includes(choice.id) : undefined}
      aria-disabled={choice.decoy}
      disabled={state.turnHeld && prompt.ends_turn.includes(choice.id)}
      onClick={() => choice.decoy || choose(prompt, choice)}
      {...(prompt.form === "held_pick" && longPress(() => choice.decoy || pickAndConfirm(prompt, choice)))}
      {...props}
    >
      {children}
    </Button>
  );
}

/** @param {ShownChoice} choice */
function Label({ id, label }) {
  return useEmblem(id) ? <Named id={id}>{label}</Named> : <Sentence>{label}</Sentence>;
}

/** @param {Prompt} prompt @param {ShownChoice} choice */
function choose(prompt, choice) {
  if (prompt.behind_card && choice.minor) closeSheet();
  else if (!prompt.final) answer(prompt, [choice]);
  else if (!beingAnswered.has(prompt.id)) pick(prompt, choice);
}

/** @param {Prompt} prompt @param {ShownChoice} choice */
function pickAndConfirm(prompt, choice) {
  if (beingAnswered.has(prompt.id)) return;
  pick(prompt, choice);
  answer(prompt, [choice]);
}

/**
 * It doesn't name the choice, which a neighbour could read.
 * @param {{ prompt: Prompt }} props
 */
export function Confirm({ prompt }) {
  const choices = pickedFor(prompt);
  const isWhole = choices.length === prompt.pick || choices.some(({ minor }) => minor);
  return (
    <Button class="primary confirm" disabled={!isWhole || isSent(prompt)} onClick={() => answer(prompt, choices)}>
      {prompt.form === "held_pick" && !isWhole ? text("play.hold_a_name") : text("play.confirm")}
    </Button>
  );
}

/** @param {Prompt} prompt @param {ShownChoice[]} choices */
async function answer(prompt, choices) {
  const ids = choices.map(({ id }) => id);
  const { heading, eyes_shut: secret } = sure(state.view).table;
  /** @param {boolean} sent */
  const markSent = (sent) => pickedFor(prompt).length && keepPicks(prompt, ids, sent);
  /** @param {string} reason */
  const onFailure = (reason) => {
    markSent(false);
    change({ tapped: null });
    // Only a called phone has anything to fail in a secret call, so its owner learns of it from the card.
    if (secret) changeUnsent({ uncounted: { phase: heading, sent: true } });
    else tell(reason);
  };
  markSent(true);
  if (!prompt.final) change({ tapped: { prompt: prompt.id, choice: ids[0], was: prompt.chosen } });
  beingAnswered.add(prompt.id);
  // A claim is made in steps, and its sheet stays open until the last.
  const goesOn = prompt.form === "pin" && !prompt.ends_turn.includes(ids[0]);
  const counted = await (goesOn ? send : sendAndClose)("/api/act", { prompt: prompt.id, ...(ids.length > 1 ? { choices: ids } : { choice: ids[0] }) }, onFailure);
  beingAnswered.delete(prompt.id);
  if (counted && state.unsent.uncounted?.phase === heading) changeUnsent({ uncounted: null });
  if (counted && choices.some(({ id }) => prompt.ends_turn.includes(id)) && state.view?.phone?.turn === prompt.seat) seats.finishTurn();
}

/** @param {{ view: View }} props */
export function Offers({ view }) {
  return view.prompts.filter(isOffer).map((prompt) => (
    <div key={prompt.id} class="offer" data-kind={prompt.kind}>
      <h2 class="label">
        <Sentence>{prompt.title}</Sentence>
      </h2>
      <div class="buttons">
        {prompt.choices.map((choice) => (
          <Choice key={choice.id} prompt={prompt} choice={choice} />
        ))}
      </div>
    </div>
  ));
}

/** @param {Prompt} prompt */
export function isOffer(prompt) {
  return prompt.aside && prompt.form === "offer" && !prompt.final;
}

/** @param {{ view: View }} props */
export function Asides({ view }) {
  const others = view.prompts.filter((prompt) => prompt !== mainPrompt(view) && !isOffer(prompt));
  if (!others.length) return null;
  return (
    <div class="buttons asides">
      {others.map((prompt) => (
        <Aside key={prompt.kind} prompt={prompt} />
      ))}
    </div>
  );
}

/** @param {{ prompt: Prompt }} props */
function Aside({ prompt }) {
  const [only] = prompt.choices;
  if (prompt.choices.length === 1 && !prompt.final) {
    return (
      <Button data-kind={prompt.kind} onClick={() => answer(prompt, [only])}>
        <Label {...only} />
      </Button>
    );
  }
  return (
    <SheetButton sheet="aside" sheetProps={whichAside(prompt)} data-kind={prompt.kind}>
      <Sentence>{prompt.title}</Sentence>
    </SheetButton>
  );
}

/**
 * A sheet for text or for a claim outlives its prompt's id, which changes with each message or step.
 * @param {Prompt} prompt
 */
export function whichAside({ id, kind, seat, form, text: field, behind_card: secret }) {
  return field || form === "pin" ? { kind, seat: seat ?? undefined } : { id, secret };
}

/** @param {View} view @param {SheetProps} which */
export function asidePrompt({ prompts }, { id, kind, seat }) {
  return prompts.find((prompt) => prompt.id === id || (prompt.kind === kind && (!seat || prompt.seat === seat)));
}

/**
 * A secret one is tall, so that its size does not show how much is in it.
 * @param {{ view: View } & WhichAside} props
 */
export function AsideSheet({ view, ...which }) {
  const [prompt, isOnCover] = [sure(asidePrompt(view, which)), !view.you?.id];
  const name = nameOf(view.table, prompt.seat);
  const coverTitle = prompt.form === "show_of_hands" ? text("cover.vote_of", { name }) : name;
  return (
    <Sheet title={isOnCover ? coverTitle : prompt.title} whose={isOnCover ? prompt.seat : null} typing={Boolean(prompt.text)} tall={prompt.behind_card}>
      <Question view={view} prompt={prompt} titled={isOnCover && prompt.form !== "pin"} />
      {prompt.final && (
        <div class="actions">
          <Confirm prompt={prompt} />
        </div>
      )}
    </Sheet>
  );
}
