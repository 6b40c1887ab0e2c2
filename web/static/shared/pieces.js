// What both a phone and the table's screen draw. All of it is public.

import { h } from "./dom.js";
import { words } from "./words.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function art(id) {
  return h("span.art", { "data-art": id, "aria-hidden": true });
}

export function die(face) {
  const pips = Array.from({ length: 9 }, (_, cell) => h("i", { class: PIPS[face - 1].includes(cell) && "pip" }));
  return h("div.die", { key: face, role: "img", "aria-label": words.die(face) }, pips);
}

export function captions(lines) {
  return h(
    "div.captions",
    { role: "log", "aria-label": words.narrator },
    lines.map((line) => h("p", { key: line }, line)),
  );
}

/** A screen reader is told of each new phase. Never put anything private here. */
export function announcer(table) {
  return h("p.unseen", { role: "status" }, table.paused ? words.paused : table.heading);
}

export function banner(kind, ...content) {
  return h("div.banner", { key: kind, class: kind, role: "status" }, content);
}

export function skyOf(table) {
  return table.eyes_shut ? "dark" : table.phase === "night" ? "night" : "dusk";
}

/** Notes or a recap, under their headings. */
export function entries(list, level = "h3") {
  const groups = [];
  for (const { heading, text } of list) {
    if (groups[groups.length - 1]?.heading !== heading) groups.push({ heading, texts: [] });
    groups[groups.length - 1].texts.push(text);
  }
  return groups.map(({ heading, texts }) =>
    h("div.entries", h(`${level}.label`, heading), h("ul", texts.map((text) => h("li", text)))),
  );
}

export function joinCodes({ wifi, page }) {
  const code = (heading, { image }, ...lines) =>
    h(
      "figure.code",
      h("img", { src: image, alt: words.codes.picture(heading) }),
      h("figcaption", h("strong", heading), lines.map((line) => h("span", line))),
    );
  return h(
    "div.codes",
    wifi && code(words.codes.wifi, wifi, wifi.name, words.codes.password(wifi.password)),
    page ? code(wifi ? words.codes.then : words.codes.page, page, page.url) : h("p", words.codes.none),
  );
}
