// What a browser gets when the box will not let it in: why, and what to do.

import "../shared/base.css";
import "../shared/pieces.css";
import "./shut.css";

import { drawPage } from "../shared/drawing.js";
import { Art } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";

function Shut({ reason }) {
  return (
    <main class="centred">
      <Art id="back" />
      <h1>{text("shut.title")}</h1>
      <p>{reason}</p>
      <button type="button" onClick={() => location.reload()}>
        {text("shut.again")}
      </button>
    </main>
  );
}

drawPage(<Shut reason={document.getElementById("page").dataset.reason} />);
