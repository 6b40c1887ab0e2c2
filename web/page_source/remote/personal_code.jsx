// The personal code, which gets a seat back when the box's address has changed.

import { stored, useChanges } from "../call/changes.js";
import { Notice } from "../call/controls.jsx";
import { takeSeat } from "../phone/admission.js";
import { Field, Form, Row, SheetButton, Submit } from "../phone/controls.jsx";
import { Sheet } from "../phone/frame.jsx";
import { openSheet } from "../phone/store.js";
import { richText, text } from "../shared/words.js";

/** @type {import("../call/changes.js").Stored<string>} */
const noted = stored("code");

/** @param {string} code */
function sentence(code) {
  return richText("call.code.yours", { code: <strong class="personal-code">{code}</strong> });
}

/** @param {{ code: string }} props */
export function CodeNotice({ code }) {
  useChanges();
  return noted.read() !== code && <Notice words={sentence(code)} action={text("call.code.noted")} onClick={() => noted.write(code)} />;
}

export function CodeRow() {
  return <Row label={text("call.code.title")} opens onClick={() => openSheet("code")} />;
}

/** @param {{ view: View & { personal_code: string } }} props */
export function CodeSheet({ view }) {
  return (
    <Sheet title={text("call.code.title")}>
      <p>{sentence(view.personal_code)}</p>
    </Sheet>
  );
}

export function CodeButton() {
  return <SheetButton sheet="rejoin">{text("call.code.have_one")}</SheetButton>;
}

export function RejoinSheet() {
  return (
    <Sheet title={text("call.code.title")} typing>
      <Form onValues={(/** @type {{ code: string }} */ values) => takeSeat("/api/rejoin", values)}>
        <Field label={text("call.code.field")} name="code" autoCapitalize="characters" enterKeyHint="go" />
        <p class="small">{text("call.code.help")}</p>
        <Submit>{text("call.code.use")}</Submit>
      </Form>
    </Sheet>
  );
}
