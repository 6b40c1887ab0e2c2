// The host's menus, which are the box's own, and the question that comes before anything destructive.

import { h } from "../shared/dom.js";
import { resource } from "../shared/requests.js";
import { words } from "../shared/words.js";
import { button, row } from "./controls.js";
import { change, closeSheet, openSheet, redraw, send, sendAndClose, state } from "./store.js";

const DESTRUCTIVE = /^(remove|new_party|clear_scores|end_game)/;
const readMenu = resource("/api/menu", redraw, { keep: true });

// Some choices, such as the volume, change the menu and not the view.
let choicesMade = 0;

/** The host's top menu, as rows. */
export function hostRows(view) {
  return rows(itemsOf(view), { path: [], floor: 0 });
}

/** `path` holds the ids of the submenus entered, and the sheet closes on going above `floor` of them. */
export function menuSheet(view, place) {
  if (!view.you?.host) return null;
  const items = itemsOf(view);
  const menu = place.path.reduce((parent, id) => parent?.items?.find((item) => item.id === id), { items });
  return {
    title: menu?.label ?? words.menu.title,
    onBack: place.path.length > place.floor && (() => goUp(place)),
    body: rows(menu?.items, place, menu),
  };
}

function itemsOf({ table }) {
  const { phase, paused, game, settings, locked, players, watchers } = table;
  const version = JSON.stringify([choicesMade, phase, paused, game, settings, locked, players, watchers]);
  return readMenu(version)?.items;
}

function rows(items, place, parent) {
  if (!items) return h("p.small", words.loading);
  const isChoice = items.some((item) => item.selected);
  const line = (item) =>
    row(item.label, () => enter(item, place, parent, isChoice), {
      key: item.id,
      value: item.value,
      opens: item.items.length > 0,
      "aria-pressed": isChoice ? item.selected : null,
      "data-item": item.id,
    });
  const isNumbers = items.length > 5 && items.every((item) => !item.items.length && item.label.length <= 4);
  return h("div.rows", { class: isNumbers && "numbers" }, items.map(line));
}

async function enter(item, place, parent, isChoice) {
  const [only] = item.items;
  if (only?.id === `${item.id}/yes`) return confirmItem(only, [item.label], only.label);
  if (only) return openSheet("menu", { ...place, path: [...place.path, item.id] });
  if (DESTRUCTIVE.test(item.id)) return confirmItem(item, parent ? [parent.label, item.label] : [item.label]);
  const { sheet } = state;
  if (!(await send("/api/menu", { item: item.id }))) return;
  choicesMade += 1;
  if (state.sheet !== sheet) redraw();
  else if (isChoice) goUp(place);
  else closeSheet();
}

function goUp({ path, floor }) {
  if (path.length <= floor) closeSheet();
  else change({ sheet: path.length > 1 ? { name: "menu", path: path.slice(0, -1), floor } : { name: "more" } });
}

function confirmItem(item, labels, yes) {
  openSheet("confirm", { question: words.menu.sure(labels), yes, route: "/api/menu", body: { item: item.id } });
}

export function confirmSheet(_, { question, yes = words.menu.yes, route, body }) {
  return {
    title: words.menu.confirm,
    body: [
      h("p.hint", question),
      h(
        "div.buttons",
        button(words.cancel, closeSheet),
        button(yes, () => sendAndClose(route, body), { class: "danger" }),
      ),
    ],
  };
}
