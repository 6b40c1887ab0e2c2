// The faces, which are also the ballot, and the call's buttons under them.

import { useRef } from "preact/hooks";
import { Control, Controls, DeviceChoices } from "../call/controls.jsx";
import { Faces } from "../call/faces.jsx";
import { Sheet } from "../phone/frame.jsx";
import { Choice, mainPrompt } from "../phone/question.jsx";
import { openSheet, state } from "../phone/store.js";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";

/** @param {{ view: View & { media: Box.MediaView } }} props */
export function Stage({ view }) {
  // A cover's prompts are those of several seats, and it lists them itself.
  const prompt = view.you?.id ? mainPrompt(view) : null;
  /** @param {Seat} seat */
  const ballot = ({ id }) => {
    const choice = prompt?.choices.find((each) => each.id === id && !each.minor);
    return (
      prompt &&
      choice && (
        <Choice key={prompt.id} class="pick" prompt={prompt} choice={choice} aria-label={[choice.label, choice.detail].filter(Boolean).join(", ")}>
          {choice.detail ? <span class="note">{choice.detail}</span> : null}
        </Choice>
      )
    );
  };
  return (
    <section class="call-area" aria-label={text("call.controls")} data-kind={prompt?.kind}>
      <Faces view={view} ballot={ballot} />
      <Controls onDevices={() => openSheet("devices")}>{view.chat && <ChatButton chat={view.chat} />}</Controls>
    </section>
  );
}

/**
 * Whether the faces offer this choice, so that the question need not.
 * @param {Prompt} prompt
 * @param {string} choice
 */
export function isOnAFace(prompt, choice) {
  const view = sure(state.view);
  return Boolean(view.you) && prompt.id === mainPrompt(view)?.id && view.table.players.some(({ id }) => id === choice);
}

/** @param {{ chat: Box.ChatView }} props */
function ChatButton({ chat }) {
  const read = useRef(chat.count);
  if (state.sheet?.name === "chat" || chat.count < read.current) read.current = chat.count;
  const count = chat.count - read.current;
  return (
    <Control icon="chat" aria-haspopup="dialog" onClick={() => openSheet("chat")}>
      {text("call.chat")}
      {count > 0 && (
        <>
          <span class="count" role="img" aria-label={text("call.unread", { count })}>
            {count}
          </span>
          <span key={chat.count} class="latest-message" aria-hidden="true">
            {chat.lines[chat.lines.length - 1]}
          </span>
        </>
      )}
    </Control>
  );
}

export function DevicesSheet() {
  return (
    <Sheet title={text("call.devices")}>
      <DeviceChoices />
    </Sheet>
  );
}
