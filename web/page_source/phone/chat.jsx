// The table chat, which is there while someone plays from afar.

import { useLayoutEffect, useRef } from "preact/hooks";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { Field, Submit } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { send } from "./store.js";
import { Thread } from "./writing.jsx";

// A new phase may shut the sheet on a message that is half typed. A shared phone keeps nothing of a seat.
let unsent = "";

/** @param {{ view: View & { chat: Box.ChatView } }} props */
export function ChatSheet({ view: { chat, cover } }) {
  /** @type {Ref<HTMLFormElement>} */
  const form = useRef(null);
  const fieldOf = () => sure(form.current?.querySelector("input"));
  useLayoutEffect(() => {
    const field = fieldOf();
    field.value = cover ? "" : unsent;
    return () => void (unsent = cover ? "" : field.value);
  }, [Boolean(cover)]);
  /** @param {Event} event */
  const write = async (event) => {
    event.preventDefault();
    const field = fieldOf();
    const sent = field.value;
    // Whatever was typed while the text was on its way stays.
    if (!(await send("/api/chat", { text: sent }))) return;
    if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
    if (unsent.startsWith(sent)) unsent = unsent.slice(sent.length);
  };
  return (
    <Sheet title={text("chat.title")} typing>
      <Thread {...chat} />
      <form ref={form} onSubmit={write}>
        <Field label={chat.can_write ? text("chat.field") : text("chat.silent")} name="text" autofocus enterKeyHint="send" />
        <Submit disabled={!chat.can_write}>{text("writing.send")}</Submit>
      </form>
    </Sheet>
  );
}
