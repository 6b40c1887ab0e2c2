// The three buttons, by pointer or key. As on the box, a tap counts on release and a hold while still down.

import { h } from "../shared/dom.js";
import { post } from "../shared/requests.js";
import { words } from "../shared/words.js";
import { lookSoon } from "./screen.js";

export const BUTTONS = ["back", "select", "next"];
const HOLD_MS = { back: 2000, select: 1000, next: 1000 };
const say = words.box;

// For each button that is down, the timer that will make it a hold.
const holds = new Map();

export function pushButton(name) {
  const props = {
    type: "button",
    class: name,
    vars: { hold: `${HOLD_MS[name]}ms` },
    "aria-label": say.buttons[name],
    "aria-keyshortcuts": say.keys[name],
    onpointerdown: (event) => event.button === 0 && down(name, event.shiftKey),
    onpointerup: () => up(name),
    onpointerleave: () => letGo(name),
    // Enter, Space or a screen reader.
    onclick: (event) => event.detail === 0 && press(name, event.shiftKey),
    oncontextmenu: (event) => event.preventDefault(),
  };
  return h("div.control", h("button.push", props), h("span", say.buttons[name], " ", h("kbd", say.keys[name])));
}

export function listenForKeys() {
  const buttonFor = (event) => BUTTONS.find((name) => say.keys[name] === event.key.toUpperCase());
  addEventListener("keydown", (event) => {
    const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
    if (plain && buttonFor(event)) down(buttonFor(event), event.shiftKey);
  });
  addEventListener("keyup", (event) => buttonFor(event) && up(buttonFor(event)));
  addEventListener("blur", () => BUTTONS.forEach(letGo));
}

function down(name, heldAtOnce) {
  if (holds.has(name)) return;
  const hold = () => {
    letGo(name);
    press(name, true);
  };
  if (heldAtOnce) return hold();
  holds.set(name, setTimeout(hold, HOLD_MS[name]));
  element(name).toggleAttribute("data-down", true);
}

function up(name) {
  if (holds.has(name)) press(name, false);
  letGo(name);
}

function letGo(name) {
  clearTimeout(holds.get(name));
  holds.delete(name);
  element(name).toggleAttribute("data-down", false);
}

function element(name) {
  return document.querySelector(`.push.${name}`);
}

// If the box has stopped, the page says so already.
function press(button, held) {
  post("/box/press", { button, held }).then(lookSoon, lookSoon);
}
