// The front panel: the box's own screen and buttons, for whoever sits at the computer that runs it.

import { drawPage, h } from "../shared/dom.js";
import { art, banner } from "../shared/pieces.js";
import { resource } from "../shared/requests.js";
import { followViews } from "../shared/stream.js";
import { words } from "../shared/words.js";
import { BUTTONS, listenForKeys, pushButton } from "./buttons.js";
import { lookSoon, watchScreen } from "./screen.js";

const SEATS = 8;
const LINES_KEPT = 60;
const say = words.box;
const readState = resource("/box/state", draw, { keep: true });

let table = null;
let offline = false;

function draw() {
  drawPage(
    h("header", art("back"), h("div", h("h1", words.brand), h("p", say.lead))),
    h(
      "main",
      h("div.column", device(), transcript()),
      h(
        "div.column",
        offline ? banner("offline", say.stopped) : table?.faults.map((fault) => banner("faults", fault)),
        alone(),
        friends(),
        controls(),
      ),
    ),
  );
}

function device() {
  const label = table ? say.screen(table.notice ?? table.heading, table.next) : words.connecting;
  return h(
    "div.device",
    h("div.glass", h("canvas", { width: 128, height: 64, role: "img", "aria-label": label, created: watchScreen })),
    h("div.front", h("div.grille"), BUTTONS.map(pushButton)),
  );
}

function transcript() {
  const spoken = (table && readState(`${table.log_length} ${table.captions}`)?.spoken) ?? [];
  const lines = spoken.map((line, number) => h("p", { key: `${number} ${line}` }, line)).slice(-LINES_KEPT);
  return h(
    "section",
    h("h2.label", words.narrator),
    h(
      "div.transcript.latest",
      { role: "log", "aria-label": words.narrator, tabindex: 0 },
      h("div", lines.length ? lines : h("p.small", say.silent)),
    ),
  );
}

/** Each name under localhost is a site of its own, with its own cookies and connections. */
function alone() {
  const seat = (_, index) => {
    const href = `http://seat${index + 1}.localhost${location.port && `:${location.port}`}/`;
    const onclick = (event) => {
      const place = `left=${60 + 90 * index},top=60`;
      if (open(href, `seat${index + 1}`, `popup,width=390,height=780,${place}`)) event.preventDefault();
    };
    return h("a.button", { href, target: "_blank", onclick }, say.seat(index + 1));
  };
  return h(
    "section.panel",
    h("h2", say.alone),
    h("ol", say.steps.map((step) => h("li", step))),
    h("div.seats", Array.from({ length: SEATS }, seat)),
    h("p.small", say.seats),
  );
}

function friends() {
  const link = (href, text) => h("a", { href, target: "_blank" }, text);
  return h(
    "section.panel",
    h("h2", say.join),
    table?.url ? h("p", `${say.scan} `, h("strong.address", table.url)) : h("p", words.codes.none),
    h("div.links", link("/table", say.table), link("/card", say.card)),
  );
}

function controls() {
  const line = (name) => h("li", h("strong", say.buttons[name]), ` ${say.help[name]}`);
  return h("section.panel", h("h2", say.controls), h("ul", Object.keys(say.help).map(line)), h("p.small", say.holding));
}

followViews("/api/events?public", {
  onView(view) {
    table = view.table;
    offline = false;
    draw();
    lookSoon();
  },
  onOffline() {
    offline = true;
    draw();
  },
});
listenForKeys();
draw();
