// A prompt that takes text: a will, or a chat with its thread.

import { h } from "../shared/dom.js";
import { words } from "../shared/words.js";
import { form, scroller, submit } from "./controls.js";
import { change, send, state } from "./store.js";

export function writing(prompt) {
  const { limit, value, thread } = prompt.text;
  const draft = state.drafts[prompt.kind] ?? value;
  const length = [...draft].length;
  const textarea = h("textarea", {
    rows: thread ? 2 : 4,
    dir: "auto",
    autofocus: true,
    enterkeyhint: thread ? "send" : "done",
    "aria-label": prompt.title,
    "aria-describedby": "length",
    created: (element) => (element.value = draft),
    oninput: ({ target }) => change({ drafts: { ...state.drafts, [prompt.kind]: target.value } }),
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      event.target.form.requestSubmit();
    },
  });
  return [
    thread && messages(thread),
    form(
      () => deliver(prompt, draft),
      textarea,
      h(
        "div.sending",
        h("p.small", { id: "length", class: length > limit && "warning" }, words.play.length(length, limit)),
        submit(thread ? words.play.send : words.save),
      ),
    ),
  ];
}

function messages(thread) {
  const lines = thread.length ? thread.map((line) => h("p", line)) : h("p.small", words.play.noMessages);
  return scroller("thread.latest", words.play.messages, h("div", lines));
}

async function deliver(prompt, text) {
  const textarea = document.querySelector("textarea");
  if (!(await send("/api/act", { prompt: prompt.id, text }))) return;
  const drafts = { ...state.drafts };
  if (prompt.text.thread) {
    // Whatever was typed while the message was on its way stays.
    if (textarea.value.startsWith(text)) textarea.value = textarea.value.slice(text.length);
    change({ drafts: { ...drafts, [prompt.kind]: textarea.value } });
  } else if (textarea.value === text) {
    delete drafts[prompt.kind];
    change({ drafts, sheet: null });
  }
}
