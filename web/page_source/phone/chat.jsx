// The table chat, which is there while someone plays from afar.

import { text } from "../shared/words.js";
import { Field, Submit } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { send } from "./store.js";
import { Thread } from "./writing.jsx";

export function ChatSheet({ view: { chat } }) {
  const write = async (event) => {
    event.preventDefault();
    const field = event.target.elements.text;
    const sent = field.value;
    // Whatever was typed while the text was on its way stays.
    if ((await send("/api/chat", { text: sent })) && field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
  };
  return (
    <Sheet title={text("chat.title")} typing>
      <Thread lines={chat.lines} />
      <form onSubmit={write}>
        <Field label={chat.can_write ? text("chat.field") : text("chat.silent")} name="text" autofocus enterKeyHint="send" />
        <Submit disabled={!chat.can_write}>{text("writing.send")}</Submit>
      </form>
    </Sheet>
  );
}
