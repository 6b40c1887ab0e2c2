// Sheets slide over the screen, one at a time. Each is a function from the view to its title and body.

import { h } from "../shared/dom.js";
import { words } from "../shared/words.js";
import { button, scroller } from "./controls.js";
import { message } from "./frame.js";
import { claimSheet } from "./join.js";
import { confirmSheet, menuSheet } from "./menu.js";
import { moreSheet, seatSheet, wifiSheet } from "./more.js";
import { asideSheet } from "./question.js";
import { codesSheet, guideSheet, logSheet, playersSheet } from "./reading.js";
import { secretsSheet } from "./secrets.js";
import { closeSheet, state } from "./store.js";
import { isSettling } from "./taps.js";

const SHEETS = {
  aside: asideSheet,
  claim: claimSheet,
  codes: codesSheet,
  confirm: confirmSheet,
  guide: guideSheet,
  log: logSheet,
  menu: menuSheet,
  more: moreSheet,
  players: playersSheet,
  seat: seatSheet,
  secrets: secretsSheet,
  wifi: wifiSheet,
};

export function sheet(view) {
  const content = state.sheet && SHEETS[state.sheet.name](view, state.sheet);
  if (!content) {
    // A sheet that has lost its subject stays shut, even if the subject comes back.
    state.sheet = null;
    // Closing it before it is removed gives the focus back to the button that opened it.
    document.querySelector("dialog")?.close();
    return null;
  }
  const { title, body, tall, typing, onBack } = content;
  const props = {
    class: tall ? "tall" : typing && "typing",
    "aria-labelledby": "sheet-title",
    created: (dialog) => dialog.showModal(),
    onclose: ({ target }) => target.isConnected && closeSheet(),
    onclick: (event) => event.target === event.currentTarget && !isSettling() && closeSheet(),
  };
  return h(
    "dialog",
    props,
    h(
      "div.sheet",
      h(
        "div.top",
        onBack && button(words.back, onBack, { class: "quiet" }),
        h("h2", { id: "sheet-title" }, title),
        button(words.close, closeSheet, { class: "quiet" }),
      ),
      message(view),
      scroller("body", title, body),
    ),
  );
}
