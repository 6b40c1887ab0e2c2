// All that is not the game: the host's menu, a guest's own seat, and the venue's Wi-Fi.

import { h } from "../shared/dom.js";
import { words } from "../shared/words.js";
import { button, field, form, row, submit } from "./controls.js";
import { hostRows } from "./menu.js";
import { closeSheet, openSheet, sendAndClose } from "./store.js";

const say = words.seat;

export function moreSheet(view) {
  const { table, you } = view;
  if (!you) return null;
  const link = (label, name) => row(label, () => openSheet(name), { opens: true });
  const inLobby = table.phase === "lobby";
  return {
    title: words.bar.more,
    tall: you.host,
    body: [
      you.host && [h("h3.label", words.menu.title), hostRows(view), h("h3.label", you.name)],
      h(
        "div.rows",
        !isPlaying(view) && link(words.lobby.seat, "seat"),
        !inLobby && link(words.players.title, "players"),
        link(words.play.storyTitle, "log"),
        link(words.codes.title, "codes"),
        you.host && inLobby && table.can_add_wifi && link(words.wifi.title, "wifi"),
        row(say.leave, () => confirmLeaving(view)),
      ),
    ],
  };
}

function isPlaying({ table, you }) {
  return you.playing && table.phase !== "over";
}

function confirmLeaving(view) {
  openSheet("confirm", { question: isPlaying(view) ? say.leaveGame : say.leaveSure, route: "/api/leave" });
}

export function seatSheet(view) {
  const { table, you } = view;
  if (!you || isPlaying(view)) return null;
  // Only what was changed is sent: a new name drops the old respelling, and a respelling is said aloud.
  const save = (values) => {
    const changed = Object.entries(values).filter(([name, value]) => value !== you[name]);
    return changed.length ? sendAndClose("/api/seat", Object.fromEntries(changed)) : closeSheet();
  };
  const toggle = () => sendAndClose("/api/seat", { sitting_out: !you.sitting_out });
  return {
    title: words.lobby.seat,
    typing: true,
    body: [
      form(
        save,
        table.phase === "lobby" && field(say.name, "name", { value: you.name }),
        field(say.sayAs, "say_as", { value: you.say_as }),
        h("p.small", say.sayAsHelp),
        submit(words.save),
      ),
      h(
        "div.buttons",
        button(you.sitting_out ? words.lobby.sitIn : say.sitOut, toggle),
        button(say.leave, () => confirmLeaving(view)),
      ),
    ],
  };
}

export function wifiSheet() {
  const exact = { autocapitalize: "none" };
  return {
    title: words.wifi.title,
    typing: true,
    body: form(
      (values) => sendAndClose("/api/wifi", values),
      field(words.wifi.name, "name", exact),
      field(words.wifi.password, "password", exact),
      h("p.small", words.wifi.help),
      submit(words.wifi.button),
    ),
  };
}
