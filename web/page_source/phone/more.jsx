// All that is not the game: the host's menu, a guest's own seat, and the venue's Wi-Fi.

import { Named } from "../shared/emblems.jsx";
import { text } from "../shared/words.js";
import { Button, Field, Form, Row, Submit } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { LanguageRow } from "./language.jsx";
import { MenuRows, Submenu, useMenu } from "./menu.jsx";
import { PersonButtons } from "./regulars.jsx";
import { closeSheet, isBetweenGames, isInPlay, openSheet, page, sendAndClose } from "./store.js";

/** @param {{ view: SeatedView, path?: string[], floor?: number }} props */
export function MoreSheet({ view, path = [], floor = 0 }) {
  const { table, you, cover } = view;
  const menu = useMenu(view);
  if (path.length) return <Submenu menu={menu} place={{ path, floor }} />;
  const inLobby = table.phase === "lobby";
  return (
    <Sheet title={text("bar.more")} tall={you.host}>
      <div class="rows">
        <LanguageRow />
      </div>
      {you.host && <h3 class="label">{text("menu.title")}</h3>}
      {you.host && <MenuRows menu={menu} place={{ path, floor }} />}
      {/* These rows wait for the host's menu, which would otherwise push them from under a finger. */}
      {you.host && menu && <h3 class="label">{you.name || text("sharing.this_phone")}</h3>}
      {(!you.host || menu) && (
        <div class="rows">
          {you.id && !isInPlay(view) && <SheetRow sheet="seat" label={text("seat.title")} />}
          {you.id && cover && <SheetRow sheet="new_pin" label={text("pin.set")} />}
          {!inLobby && <SheetRow sheet="players" label={text("players.title")} />}
          <SheetRow sheet="story" label={text("story.title")} />
          {isBetweenGames(view) && <SheetRow sheet="history" label={text("history.title")} />}
          {view.chat && <SheetRow sheet="chat" label={text("chat.title")} />}
          {page.remote.rows?.(view)}
          {you.host && inLobby && <SheetRow sheet="seating" label={text("seating.title")} />}
          <SheetRow sheet="codes" label={text("codes.title")} />
          {you.host && inLobby && table.can_add_wifi && <SheetRow sheet="wifi" label={text("wifi.title")} />}
          {!inLobby && <SheetRow sheet="add" label={text("sharing.add")} />}
          <SheetRow sheet="claim" label={text("sharing.move_here")} />
          {you.id && <Row label={text("seat.leave")} onClick={() => confirmLeaving(view)} />}
        </div>
      )}
    </Sheet>
  );
}

/** @param {{ sheet: SheetName, label: string }} props */
function SheetRow({ sheet, label }) {
  return <Row label={label} opens onClick={() => openSheet(sheet)} />;
}

/** @param {SeatedView} view */
function confirmLeaving(view) {
  const question = isInPlay(view) ? text("seat.leave_game") : text("seat.leave_sure");
  openSheet("confirm", { question, yes: text("seat.leave_yes"), route: "/api/leave" });
}

/** @param {{ view: SeatView }} props */
export function SeatSheet({ view }) {
  const { table, you } = view;
  // Only what was changed is sent: a new name drops the old respelling, and a respelling is said aloud.
  /** @param {{ name?: string, say_as: string }} values */
  const save = (values) => {
    const changed = Object.entries(values).filter(([name, value]) => value !== (name === "name" ? you.name : you.say_as));
    return changed.length ? sendAndClose("/api/seat", Object.fromEntries(changed)) : closeSheet();
  };
  return (
    <Sheet title={view.cover ? you.name : text("seat.title")} typing>
      <Form onValues={save}>
        {table.phase === "lobby" && <Field label={text("seat.name")} name="name" defaultValue={you.name} />}
        <Field label={text("seat.say_as")} name="say_as" defaultValue={you.say_as} placeholder={you.spoken_as} />
        <p class="small">{text("seat.say_as_help")}</p>
        <Submit>{text("save")}</Submit>
      </Form>
      {isBetweenGames(view) && <Row label={<Named id={you.id}>{text("emblem.change")}</Named>} opens onClick={() => openSheet("emblem")} />}
      <div class="buttons">
        <Button onClick={() => sendAndClose("/api/seat", { sitting_out: !you.sitting_out })}>
          {you.sitting_out ? text("seat.sit_in") : text("seat.sit_out")}
        </Button>
        {view.cover && <Button onClick={() => openSheet("new_pin")}>{text("pin.set")}</Button>}
        <Button onClick={() => confirmLeaving(view)}>{text("seat.leave")}</Button>
      </div>
      {isBetweenGames(view) && <PersonButtons you={you} />}
    </Sheet>
  );
}

export function WifiSheet() {
  return (
    <Sheet title={text("wifi.title")} typing>
      <Form onValues={(/** @type {{ name: string, password: string }} */ values) => sendAndClose("/api/wifi", values)}>
        <Field label={text("wifi.name")} name="name" autoCapitalize="none" />
        <Field label={text("wifi.password")} name="password" autoCapitalize="none" />
        <p class="small">{text("wifi.help")}</p>
        <Submit>{text("wifi.button")}</Submit>
      </Form>
    </Sheet>
  );
}
