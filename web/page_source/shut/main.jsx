// What a browser gets when the box will not let it in: why, and what to do.

import "../shared/base.css";
import "../shared/pieces.css";
import "../phone/frame.css";
import "./shut.css";

import { useState } from "preact/hooks";
import { Button, Field, Form, Submit } from "../phone/controls.jsx";
import { drawPage } from "../shared/drawing.js";
import { Art, Banner } from "../shared/pieces.jsx";
import { sure } from "../shared/sure.js";
import { post } from "../shared/transport.js";
import { text } from "../shared/words.js";

/** @param {{ reason: string | undefined, takesCode: boolean }} props */
function Shut({ reason, takesCode }) {
  const [isTyping, setTyping] = useState(false);
  return (
    <main class="centred">
      <Art id="back" />
      <h1>{text("shut.title")}</h1>
      <p>{reason}</p>
      {isTyping ? <CodeForm /> : <Button onClick={() => location.reload()}>{text("shut.again")}</Button>}
      {takesCode && !isTyping && <Button onClick={() => setTyping(true)}>{text("call.code.have_one")}</Button>}
    </main>
  );
}

/** The answer sets a cookie, whose seat the guest's own page then takes over. */
function CodeForm() {
  const [refusal, setRefusal] = useState("");
  /** @param {{ code: string }} values */
  const rejoin = (values) =>
    post("/api/rejoin", values).then(
      () => location.replace("/"),
      ({ message }) => setRefusal(message),
    );
  return (
    <Form onValues={rejoin}>
      <Field label={text("call.code.field")} name="code" autoCapitalize="characters" enterKeyHint="go" autofocus />
      {refusal && <Banner kind="offline">{refusal}</Banner>}
      <Submit>{text("call.code.use")}</Submit>
    </Form>
  );
}

const { reason, takesCode } = sure(document.getElementById("page")).dataset;
drawPage(<Shut reason={reason} takesCode={takesCode !== undefined} />);
