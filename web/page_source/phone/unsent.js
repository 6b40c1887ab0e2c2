// What a player has begun and the box does not have: typed text, a pick that awaits Confirm, and a read mark.
// It outlives a reload, belongs to one seat in one game, and is wiped when that game ends.
// On a shared phone it is never stored: covering.js puts it aside while its seat is covered.
// If its question closes first, text counts as it stands (see typing.js), and the player is told of whatever did not.

import { sure } from "../shared/sure.js";
import { post } from "../shared/transport.js";
import { text } from "../shared/words.js";
import { recall, remember } from "./storage.js";
import { change, isInPlay, NOTHING_UNSENT, state, tell } from "./store.js";
import { forgetTyping, share, stopSharing, takesText, withinLimit } from "./typing.js";

export function emptyUnsent() {
  forgetTyping();
  return NOTHING_UNSENT;
}

export function loadUnsent() {
  return { ...NOTHING_UNSENT, .../** @type {Unsent | null} */ (recall("unsent")) };
}

/** @param {Unsent} unsent */
function store(unsent) {
  remember("unsent", unsent.owner && !unsent.shared ? unsent : null);
  return unsent;
}

/** @param {Partial<Unsent>} changes */
export function changeUnsent(changes) {
  change({ unsent: store({ ...state.unsent, ...changes }) });
}

/** @param {TextPrompt} prompt */
export function draftFor(prompt) {
  return state.unsent.drafts[prompt.kind] ?? prompt.text.value;
}

/**
 * With `undefined`, the draft is dropped.
 * @param {Prompt} prompt
 * @param {string | undefined} draft
 */
export function setDraft(prompt, draft) {
  changeUnsent({ drafts: { ...state.unsent.drafts, [prompt.kind]: draft } });
}

/**
 * Whether this is a text that is saved, such as a will, and the box has another version of it.
 * @param {Prompt} prompt
 * @returns {prompt is TextPrompt}
 */
export function isUnsaved(prompt) {
  return takesText(prompt) && !prompt.text.thread && draftFor(prompt) !== prompt.text.value;
}

/**
 * The choices that await Confirm, oldest first. A proposal that this page has lost is taken from the table.
 * @param {Prompt} prompt
 */
export function pickedFor(prompt) {
  const { picked } = state.unsent;
  const shown = prompt.form === "proposal" ? state.view?.table.proposals?.find(({ seat }) => seat === prompt.seat) : null;
  const ids = (picked?.prompt === prompt.id ? picked : shown)?.choices ?? [];
  return ids.flatMap((id) => prompt.choices.filter((choice) => choice.id === id));
}

/** @param {Prompt} prompt */
export function isSent(prompt) {
  const { picked } = state.unsent;
  return picked?.prompt === prompt.id && Boolean(picked.sent);
}

/**
 * Of several, a second tap takes one back, and one too many replaces the oldest. A minor choice stands alone.
 * @param {Prompt} prompt
 * @param {Box.ChoiceView} choice
 */
export function pick(prompt, choice) {
  const before = prompt.pick > 1 && !choice.minor ? pickedFor(prompt).flatMap(({ id, minor }) => (minor ? [] : id)) : [];
  const choices = before.includes(choice.id) ? before.filter((id) => id !== choice.id) : [...before, choice.id].slice(-prompt.pick);
  keepPicks(prompt, choices, false);
  // Confirm sends them all again, so a draft that is lost does no harm.
  if (prompt.form === "proposal") post("/api/draft", { prompt: prompt.id, choices }).catch(() => {});
}

/** @param {Prompt} prompt @param {string[]} choices @param {boolean} sent */
export function keepPicks(prompt, choices, sent) {
  const { heading, eyes_shut: secret } = sure(state.view).table;
  changeUnsent({ picked: { prompt: prompt.id, choices, sent, phase: heading, secret: secret || prompt.behind_card } });
}

/**
 * What is still unsent once this view has come: nothing, if it is of another seat or another game.
 * @param {View} view
 */
export function unsentFor(view) {
  const { unsent } = state;
  // The box may have restarted, and it forgets its drafts then.
  if (state.offline) forgetTyping();
  if (!isInPlay(view)) return store(NOTHING_UNSENT);
  const owner = JSON.stringify([view.you?.id ?? view.prompts[0]?.id, view.table.game, view.table.players.map(({ id }) => id)]);
  // A prompt's id has the number of its deal after its seat. That tells games apart on a phone that missed the lobby.
  const deal = view.prompts[0]?.id.split(".")[1] ?? unsent.deal;
  return owner === unsent.owner && deal === unsent.deal ? unsent : store({ ...NOTHING_UNSENT, owner, deal, shared: Boolean(view.cover) });
}

/**
 * Tells the player of whatever this view has closed before it was sent. `unsent` is as it was before the view.
 * @param {Unsent} unsent
 * @param {View | null} before
 * @param {View} view
 */
export function reportLosses(unsent, before, { table, prompts }) {
  const sameGame = state.unsent === unsent;
  if (!sameGame || table.paused) forgetTyping();
  // A pause only hides questions, and whoever holds a shared phone now may not be the player who began it.
  if (table.paused || (unsent.shared && !sameGame)) return;
  for (const prompt of prompts.filter(isUnsaved)) share(prompt, draftFor(prompt));
  const closed = (before?.prompts ?? []).filter(takesText).filter((old) => !prompts.some(({ kind }) => kind === old.kind));
  const news = closed.map(settleText).find(Boolean);
  // With eyes shut nothing may be said.
  if (table.eyes_shut) return;
  const { picked } = unsent;
  if (picked && !prompts.some(({ id }) => id === picked.prompt)) {
    if (sameGame) changeUnsent({ picked: null, ...(!picked.sent && { uncounted: { phase: picked.phase, sent: false } }) });
    // A message about a secret call would show who was called.
    if (!picked.sent && !picked.secret && (sameGame || before)) tell(text("play.not_confirmed"));
  }
  if (news) tell(news);
}

/**
 * The box has counted what it had of a closed prompt's text, and the rest stays a draft. Returns what to say of it.
 * @param {TextPrompt} prompt
 */
function settleText(prompt) {
  const [typed, counted, { title }] = [draftFor(prompt), stopSharing(prompt), prompt];
  const { thread, limit } = prompt.text;
  if (thread ? !counted : !isUnsaved(prompt)) return null;
  if (thread && counted) setDraft(prompt, typed.startsWith(counted) ? typed.slice(counted.length) : typed);
  else if (typed === counted) setDraft(prompt, undefined);
  if (typed === counted) return text("writing.counted", { title });
  const wasCut = withinLimit(prompt, typed) === counted;
  return wasCut ? text("writing.cut", { title, used: [...typed].length, limit }) : text("writing.too_late", { title });
}
