// The lobby: what will be played, and by whom.

import { Sentence } from "../shared/emblems.jsx";
import { Art, Captions } from "../shared/pieces.jsx";
import { Roster, Scoreboard } from "../shared/players.jsx";
import { useResource } from "../shared/resource.js";
import { sure } from "../shared/sure.js";
import { text } from "../shared/words.js";
import { Button, MenuButton, Scroller, SheetButton } from "./controls.jsx";
import { Borrowed } from "./emblem.jsx";
import { askFirst, Cards, useMenu } from "./menu.jsx";
import { WelcomeBack } from "./regulars.jsx";
import { openSheet, send } from "./store.js";
import { TourOffer } from "./tour.jsx";

const FEWEST_TO_ARRANGE = 3;

/** @param {{ view: SeatedView<LobbyTable> }} props */
export function LobbyScreen({ view }) {
  const { table, you, cover } = view;
  const count = table.players.filter((player) => !player.away && !player.sitting_out).length;
  return (
    <div class="screen lobby">
      <Scroller class="fill" label={text("lobby.title")}>
        <WelcomeBack view={view} />
        <Borrowed view={view} />
        <TourOffer view={view} />
        {you.host && table.has_deck ? <Styles view={view} /> : <Billing table={table} />}
        <div class="panel">
          {table.problem ? <p class="warning">{table.problem}</p> : <p>{table.lineup}</p>}
          {table.sit_out && <p><Sentence>{table.sit_out}</Sentence></p>}
          {table.advice && <p class="small">{table.advice}</p>}
          {you.host && !table.problem && <Odds deck={JSON.stringify([table.game, table.settings, count, table.most_on_a_phone])} />}
        </div>
        <Plan table={table} isHost={you.host} />
        {table.locked && <Lock canUnlock={you.host} />}
        {you.hard_to_say && !cover && <Respelling you={you} />}
        <h2 class="label">{text("players.here", { count })}</h2>
        <Roster table={table} me={you.id} />
        {(table.has_results || table.scores.length > 0 || you.regular || cover) && (
          <div class="buttons">
            {table.has_results && <SheetButton sheet="results">{text("lobby.results")}</SheetButton>}
            <SheetButton sheet="history">{text("history.title")}</SheetButton>
          </div>
        )}
        {table.scores.length > 0 && <Scoreboard scores={table.scores} />}
        <Captions lines={table.captions} />
      </Scroller>
      {(!you.host || you.sitting_out) && !table.request && <p class="hint">{you.hint}</p>}
      <div class="buttons">
        {you.host && <SubmenuButton id="game" label={text("lobby.game")} />}
        {you.host && <SubmenuButton id="settings" label={text("lobby.settings")} />}
        {you.host && <SubmenuButton id="bots" label={text("lobby.bots")} />}
        <SheetButton sheet="codes">{text("lobby.invite")}</SheetButton>
        {!you.host && !cover && <SheetButton sheet="seat">{text("seat.title")}</SheetButton>}
      </div>
      <div class="buttons sharing">
        <SheetButton sheet="add">{text("sharing.add")}</SheetButton>
        {cover && <SheetButton sheet="seats">{text("sharing.our_seats")}</SheetButton>}
        {you.host && !cover && table.players.filter(({ bot }) => !bot).length >= FEWEST_TO_ARRANGE && <SheetButton sheet="seating">{text("seating.title")}</SheetButton>}
      </div>
      {you.sitting_out && <Button onClick={() => send("/api/seat", { sitting_out: false })}>{text("seat.sit_in")}</Button>}
      {you.host && <Deal view={view} />}
    </div>
  );
}

/**
 * With seats away, the box's menu says whether to ask first, and whether they can be dealt in.
 * @param {{ view: SeatedView<LobbyTable> }} props
 */
function Deal({ view: { table, you } }) {
  const isAnyAway = table.players.some((player) => player.away && !player.sitting_out);
  const menu = useMenu({ table, you: { host: you.host && isAnyAway } });
  const [deal, dealAll] = ["deal", "deal_all"].map((id) => menu?.items.find((item) => item.id === id));
  if (table.sit_out) return <MenuButton item="sit_out">{text("lobby.sit_out")}</MenuButton>;
  if (table.problem && dealAll) return <MenuButton item="deal_all">{dealAll.label}</MenuButton>;
  const other = dealAll && { label: dealAll.label, body: { item: dealAll.id } };
  const ask = () => openSheet("confirm", { ...deal?.confirm, route: "/api/menu", body: { item: "deal" }, other });
  return (
    <MenuButton item="deal" disabled={Boolean(table.problem) || (isAnyAway && !menu)} {...(deal?.confirm && { onClick: ask })}>
      {text("lobby.deal")}
    </MenuButton>
  );
}

/**
 * The setting that a game offers as cards, and the way to its deck.
 * @param {{ view: SeatedView<LobbyTable> }} props
 */
function Styles({ view }) {
  const settings = useMenu(view)?.items.find((item) => item.id === "settings");
  const styles = settings?.items.find((setting) => setting.items.some((item) => item.about));
  /** @param {Box.ItemView} item */
  const choose = async (item) => {
    if (item.confirm) askFirst(item);
    else if ((await send("/api/menu", { item: item.id })) && item.builds_deck) openSheet("deck");
  };
  return (
    <div class="styles">
      {styles && <Cards items={styles.items} onPick={choose} />}
      <p class="small">{styles?.items.find((item) => item.selected)?.about}</p>
    </div>
  );
}

/** @param {{ table: Table }} props */
function Billing({ table }) {
  return (
    <div class="billing">
      <Art id={`game-${table.game}`} />
      <p class="tagline">{table.detail}</p>
    </div>
  );
}

/**
 * The game that would suit the table better, and how long the evening has left.
 * @param {{ table: LobbyTable, isHost: boolean }} props
 */
function Plan({ table: { suggestion, game, minutes_left: minutes }, isHost }) {
  const other = suggestion?.game !== game && suggestion;
  const time = minutes === null ? text("lobby.how_long") : text("lobby.time_left", { minutes });
  // Otherwise the time left is only in the menu, and the players have the room.
  if (!other && (!isHost || minutes === null)) return null;
  return (
    <div class="plan">
      {other && <p class="small">{other.text}</p>}
      {isHost && (
        <div class="buttons">
          {other && <Button onClick={() => send("/api/menu", { item: `suggestion/${other.game}` })}>{other.take}</Button>}
          <SubmenuButton id="time_left" label={time} />
        </div>
      )}
    </div>
  );
}

/** @param {{ canUnlock: boolean }} props */
function Lock({ canUnlock }) {
  return (
    <div class="aside-note">
      <p class="warning">{text("lobby.locked")}</p>
      {canUnlock && <Button onClick={() => send("/api/menu", { item: "lock/false" })}>{text("lobby.unlock")}</Button>}
    </div>
  );
}

/** @param {{ you: SeatedView["you"] }} props */
function Respelling({ you }) {
  return (
    <div class="aside-note">
      <p class="small">{text("seat.may_stumble", { spelled: sure(you.spoken_as) })}</p>
      <SheetButton sheet="seat">{text("seat.respell")}</SheetButton>
    </div>
  );
}

/** @param {{ id: string, label: string }} props */
function SubmenuButton({ id, label }) {
  return (
    <SheetButton sheet="more" sheetProps={{ path: [id], floor: 1 }}>
      {label}
    </SheetButton>
  );
}

/** @param {{ sides: Box.SideView[] }} props */
export function Shares({ sides }) {
  /** @param {Box.SideView} side */
  const side = ({ label, share }) => (
    <li style={{ "--share": share }}>{text("lobby.share", { side: label, percent: Math.round(share * 100) })}</li>
  );
  return <ul class="shares">{sides.map(side)}</ul>;
}

/** @param {{ deck: string }} props */
function Odds({ deck }) {
  const odds = useResource("/api/odds", deck, { isFinal: (answer) => answer.odds !== null })?.odds;
  if (!odds) return null;
  return (
    <div class="odds">
      {odds.sides.length > 0 && <Shares sides={odds.sides} />}
      <p class="small">{text("lobby.odds", { minutes: odds.minutes })}</p>
      {odds.lopsided && <p class="warning">{text("lobby.lopsided")}</p>}
    </div>
  );
}
