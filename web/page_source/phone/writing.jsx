// A prompt that takes text: a will, or a chat with its thread.

import { useLayoutEffect } from "preact/hooks";
import { Named, Sentence } from "../shared/emblems.jsx";
import { classes } from "../shared/pieces.jsx";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { isConcealed } from "./concealment.js";
import { Form, Scroller, Submit } from "./controls.jsx";
import { closeSheet, send, state, tell } from "./store.js";
import { share, stopSharing, takesText, withinLimit } from "./typing.js";
import { draftFor, setDraft } from "./unsent.js";

// Safari sends this code, without `isComposing`, for the Enter that confirms a word in an input method.
const COMPOSING_KEY_CODE = 229;

// By the kind of its prompt, the text that is on its way as an answer, and so is no draft.
/** @type {Map<string, string>} */
const delivering = new Map();

/** @param {{ prompt: TextPrompt }} props */
export function Writing({ prompt }) {
  const { limit, thread } = prompt.text;
  const draft = draftFor(prompt);
  const used = [...draft].length;
  useSharing(prompt, draft);
  const submit = () => deliver(prompt, { isLeaving: false });
  /** @param {KeyboardEvent} event */
  const sendOnEnter = (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    event.preventDefault();
    submit();
  };
  return (
    <>
      {thread && <Thread lines={thread} />}
      <Form onValues={submit}>
        <textarea
          rows={thread ? 2 : 4}
          dir="auto"
          autofocus
          enterkeyhint={thread ? "send" : "done"}
          aria-label={prompt.title}
          aria-describedby="length"
          value={draft}
          onInput={({ currentTarget }) => setDraft(prompt, currentTarget.value)}
          onKeyDown={sendOnEnter}
        />
        <div class="sending">
          <p id="length" class={classes("small", used > limit && "warning")}>
            {used > limit ? text("writing.too_long", { used, limit }) : text("writing.length", { used, limit })}
          </p>
          <Submit>{thread ? text("writing.send") : text("save")}</Submit>
        </div>
      </Form>
    </>
  );
}

/**
 * Keeps the box abreast of the field. A message whose field has been put away is no longer being typed.
 * @param {TextPrompt} prompt
 * @param {string} draft
 */
function useSharing(prompt, draft) {
  const { kind } = prompt;
  const isBegun = state.unsent.drafts[kind] !== undefined;
  useLayoutEffect(() => {
    if (isBegun && !delivering.has(kind)) share(prompt, draft);
  });
  useLayoutEffect(
    () => () => {
      const left = state.view?.prompts.filter(takesText).find((each) => each.kind === kind);
      if (left?.text.thread && draftFor(left) && !isConcealed()) share(left, "");
    },
    [kind],
  );
}

/** @param {{ lines: string[], writers?: string[] }} props */
export function Thread({ lines, writers }) {
  /** @param {string} line @param {number} place */
  const message = (line, place) => <p>{writers ? <Named id={writers[place]}>{line}</Named> : <Sentence>{line}</Sentence>}</p>;
  return (
    <Scroller class="thread latest" label={text("writing.messages")}>
      <div>{lines.length ? lines.map(message) : <p class="small">{text("writing.no_messages")}</p>}</div>
    </Scroller>
  );
}

/**
 * For a seat that is being covered. The box has what is on its way and, if `isTimeUp`, what it was told of.
 * @param {boolean} isTimeUp
 */
export function dropSentMessages(isTimeUp) {
  for (const prompt of sure(state.view).prompts.filter(takesText).filter((each) => each.text.thread)) {
    const [typed, sent] = [draftFor(prompt), delivering.get(prompt.kind) ?? (isTimeUp && stopSharing(prompt))];
    if (sent && typed.startsWith(sent)) setDraft(prompt, typed.slice(sent.length) || undefined);
  }
}

/**
 * Saves or sends it. One that is too long waits to be shortened while its sheet is open, and is otherwise cut.
 * @param {TextPrompt} prompt
 * @param {{ isLeaving?: boolean }} options
 */
export async function deliver(prompt, { isLeaving = true } = {}) {
  const [whole, { sheet }, { kind, title }] = [draftFor(prompt), state, prompt];
  const sent = withinLimit(prompt, whole);
  const lengths = { title, used: [...whole].length, limit: prompt.text.limit };
  if (sent !== whole && !isLeaving) return tell(text("writing.too_long", lengths));
  // Once the sheet has closed, a bare refusal would not say what it is about.
  /** @param {string} reason */
  const onFailure = (reason) => tell(isLeaving ? text("writing.not_saved", { title, reason }) : reason);
  stopSharing(prompt);
  delivering.set(kind, sent);
  const counted = await send("/api/act", { prompt: prompt.id, text: sent }, onFailure);
  delivering.delete(kind);
  if (!counted) return;
  // A shared phone may have changed hands.
  if (state.view?.you?.id !== prompt.seat) return;
  if (sent !== whole) tell(text("writing.cut", lengths));
  // Whatever was typed while the text was on its way stays.
  const typed = draftFor(prompt);
  if (prompt.text.thread) {
    if (typed.startsWith(sent)) setDraft(prompt, typed.slice(sent.length) || undefined);
  } else if (typed === sent) {
    setDraft(prompt, undefined);
    if (sheet && state.sheet === sheet) closeSheet();
  }
}
