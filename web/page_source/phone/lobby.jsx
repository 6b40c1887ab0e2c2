// The lobby: what will be played, and by whom.

import { Art, Captions } from "../shared/pieces.jsx";
import { Roster, Scoreboard } from "../shared/players.jsx";
import { useResource } from "../shared/resource.js";
import { text } from "../shared/words.js";
import { Button, MenuButton, Scroller, SheetButton } from "./controls.jsx";
import { send } from "./store.js";

export function LobbyScreen({ view: { table, you } }) {
  const count = table.players.filter((player) => !player.away && !player.sitting_out).length;
  return (
    <div class="screen lobby">
      <Scroller class="fill" label={text("lobby.title")}>
        <div class="billing">
          <Art id={`game-${table.game}`} />
          <p class="tagline">{table.detail}</p>
        </div>
        <div class="panel">
          {table.problem ? <p class="warning">{table.problem}</p> : <p>{table.lineup}</p>}
          {table.advice && <p class="small">{table.advice}</p>}
          {you.host && !table.problem && <Odds deck={JSON.stringify([table.game, table.settings, count])} />}
        </div>
        <h2 class="label">{text("players.here", { count })}</h2>
        <Roster table={table} me={you.id} />
        {table.scores.length > 0 && <Scoreboard scores={table.scores} />}
        <Captions lines={table.captions} />
      </Scroller>
      {(!you.host || you.sitting_out) && <p class="hint">{you.hint}</p>}
      <div class="buttons">
        {you.host && <SubmenuButton id="game" label={text("lobby.game")} />}
        {you.host && <SubmenuButton id="settings" label={text("lobby.settings")} />}
        {you.host && <SubmenuButton id="bots" label={text("lobby.bots")} />}
        <SheetButton sheet="codes">{text("lobby.invite")}</SheetButton>
        {!you.host && <SheetButton sheet="seat">{text("seat.title")}</SheetButton>}
      </div>
      {you.sitting_out && <Button onClick={() => send("/api/seat", { sitting_out: false })}>{text("seat.sit_in")}</Button>}
      {you.host && (
        <MenuButton item="deal" disabled={Boolean(table.problem)}>
          {text("lobby.deal")}
        </MenuButton>
      )}
    </div>
  );
}

function SubmenuButton({ id, label }) {
  return (
    <SheetButton sheet="more" sheetProps={{ path: [id], floor: 1 }}>
      {label}
    </SheetButton>
  );
}

function Odds({ deck }) {
  const odds = useResource("/api/odds", deck, { isFinal: (answer) => answer.odds !== null })?.odds;
  if (!odds) return null;
  const side = ({ label, share }) => (
    <li style={{ "--share": share }}>{text("lobby.share", { side: label, percent: Math.round(share * 100) })}</li>
  );
  return (
    <div class="odds">
      {odds.sides.length > 0 && <ul>{odds.sides.map(side)}</ul>}
      <p class="small">{text("lobby.odds", { minutes: odds.minutes })}</p>
      {odds.lopsided && <p class="warning">{text("lobby.lopsided")}</p>}
    </div>
  );
}
