// Buttons and forms.

import { h } from "../shared/dom.js";
import { openSheet, send } from "./store.js";

export function button(label, onclick, props = {}) {
  return h("button", { type: "button", key: label, onclick, ...props }, label);
}

export function sheetButton(label, name, details, props = {}) {
  return button(label, () => openSheet(name, details), { "aria-haspopup": "dialog", ...props });
}

/** The host's way to an item of the menu without opening it. */
export function menuButton(label, item, props = {}) {
  return button(label, () => send("/api/menu", { item }), { class: "primary", ...props });
}

/** A line of a menu. */
export function row(label, onclick, { value, opens, ...props } = {}) {
  return h(
    "button.row",
    { type: "button", key: label, class: opens && "opens", onclick, ...props },
    h("span", label),
    value && h("span.value", value),
  );
}

export function form(onValues, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onValues(Object.fromEntries(new FormData(event.target)));
  };
  return h("form", { onsubmit }, children);
}

export function field(label, name, { value = "", ...props } = {}) {
  const created = (input) => (input.value = value);
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "auto" };
  return h("label.field", h("span", label), h("input", { name, created, ...plain, ...props }));
}

export function submit(label) {
  return h("button.primary", { type: "submit" }, label);
}

/** A part of the page that may scroll, which a keyboard must be able to reach. */
export function scroller(classes, label, ...children) {
  return h(`div.scroller.${classes}`, { key: label, role: "group", "aria-label": label, tabindex: 0 }, children);
}
