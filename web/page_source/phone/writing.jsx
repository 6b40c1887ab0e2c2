// A prompt that takes text: a will, or a chat with its thread.

import { classes } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";
import { Form, Scroller, Submit } from "./controls.jsx";
import { closeSheet, send, state, tell } from "./store.js";
import { draftFor, isUnsaved, setDraft } from "./unsent.js";

// Safari sends this code, without `isComposing`, for the Enter that confirms a word in an input method.
const COMPOSING_KEY_CODE = 229;

export function Writing({ prompt }) {
  const { limit, thread } = prompt.text;
  const draft = draftFor(prompt);
  const used = [...draft].length;
  const sendOnEnter = (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    event.preventDefault();
    deliver(prompt);
  };
  return (
    <>
      {thread && <Thread lines={thread} />}
      <Form onValues={() => deliver(prompt)}>
        <textarea
          rows={thread ? 2 : 4}
          dir="auto"
          autofocus
          enterKeyHint={thread ? "send" : "done"}
          aria-label={prompt.title}
          aria-describedby="length"
          value={draft}
          onInput={({ target }) => setDraft(prompt, target.value)}
          onKeyDown={sendOnEnter}
        />
        <div class="sending">
          <p id="length" class={classes("small", used > limit && "warning")}>
            {isUnsaved(prompt) ? text("writing.length_unsaved", { used, limit }) : text("writing.length", { used, limit })}
          </p>
          <Submit>{thread ? text("writing.send") : text("save")}</Submit>
        </div>
      </Form>
    </>
  );
}

export function Thread({ lines }) {
  return (
    <Scroller class="thread latest" label={text("writing.messages")}>
      <div>{lines.length ? lines.map((line) => <p>{line}</p>) : <p class="small">{text("writing.no_messages")}</p>}</div>
    </Scroller>
  );
}

export async function deliver(prompt) {
  const [sent, { sheet }] = [draftFor(prompt), state];
  // Once the sheet has closed, a bare refusal would not say what it is about.
  const onFailure = (reason) => tell(sheet ? reason : text("writing.not_saved", { title: prompt.title }));
  if (!(await send("/api/act", { prompt: prompt.id, text: sent }, onFailure))) return;
  // Whatever was typed while the text was on its way stays.
  const typed = draftFor(prompt);
  if (prompt.text.thread) {
    if (typed.startsWith(sent)) setDraft(prompt, typed.slice(sent.length));
  } else if (typed === sent) {
    setDraft(prompt, undefined);
    if (state.sheet === sheet) closeSheet();
  }
}
