// A card to print and stand on the table.

import { drawPage, h } from "../shared/dom.js";
import { art, joinCodes } from "../shared/pieces.js";
import { resource } from "../shared/requests.js";
import { words } from "../shared/words.js";

const readCodes = resource("/api/codes", draw);

function draw() {
  const codes = readCodes();
  drawPage(
    h(
      "main",
      h(
        "div.paper",
        art("back"),
        h("h1", words.brand),
        h("p.lead", words.card.lead),
        codes ? joinCodes(codes) : h("p", words.connecting),
        h("p", words.card.how),
      ),
      h("button.primary", { type: "button", onclick: () => print() }, words.card.print),
    ),
  );
}

draw();
