// A game in play, while eyes are open.

import { Named, richList, Sentence } from "../shared/emblems.jsx";
import { Art, Captions, classes, Die } from "../shared/pieces.jsx";
import { Accused, Names, Roster, Tally } from "../shared/players.jsx";
import { Proposals } from "../shared/track.jsx";
import { richText, text } from "../shared/words.js";
import { Board, Cards } from "./cards.jsx";
import { Button, MenuButton, Scroller } from "./controls.jsx";
import { CoverButton } from "./open_seat.jsx";
import { Asides, Confirm, mainPrompt, Offers, Question } from "./question.jsx";
import { HoldButton } from "./secrets.jsx";
import { send } from "./store.js";
import { PublicLog, StoryButton } from "./story.jsx";
import { TrackButton } from "./track.jsx";

const TALLY_ROWS = 3;
const NAMES_AWAITED = 5;

/** @param {{ view: SeatedView<GameTable> }} props */
export function PlayScreen({ view }) {
  const { table, you } = view;
  const prompt = mainPrompt(view);
  // The moment for news is like the deal: everyone holds their card, and then taps Got it.
  const dealing = (table.phase === "deal" || prompt?.form === "got_it") && you.playing && !table.paused;
  const isTurnDone = view.cover && view.phone.turn === you.id && !prompt;
  // Confirm closes the side questions too, such as whether to spend a token, so they come before it.
  const asides = <Asides view={view} />;
  return (
    <div class={classes("screen play", dealing && "dealing", !prompt && "answered")}>
      {!dealing && <TrackButton table={table} />}
      {dealing ? <Deal view={view} /> : <Story view={view} prompt={prompt} />}
      {you.flash && <p class="flash"><Sentence>{you.flash}</Sentence></p>}
      <Offers view={view} />
      {prompt ? <Question view={view} prompt={prompt} /> : <Idle view={view} dealing={dealing} />}
      {!prompt?.final && asides}
      <div class="actions">
        {prompt?.final && asides}
        {prompt?.final && <Confirm prompt={prompt} />}
        <HostsButtons view={view} />
        {!dealing && (
          <div class="dock">
            {you.playing && (
              <HoldButton>
                <Art id="back" />
                {text("play.hold")}
              </HoldButton>
            )}
            {view.cover ? !isTurnDone && <CoverButton view={view} isAsked /> : <StoryButton table={table} />}
          </div>
        )}
        {view.cover && (isTurnDone || (dealing && !prompt)) && <CoverButton view={view} />}
      </div>
    </div>
  );
}

/**
 * What the host may need faster than the menu can be opened.
 * @param {{ view: { table: GameTable, you: { host: boolean }, asked?: string | null } }} props
 */
export function HostsButtons({ view: { table, you, asked } }) {
  if (!you.host) return null;
  return (
    <>
      {table.vote === "counted" && !table.request && !asked && (
        <Button onClick={() => send("/api/menu", { item: "vote_again" })}>{text("play.vote_again")}</Button>
      )}
      {table.paused && !asked && <MenuButton item="resume">{text("play.resume")}</MenuButton>}
    </>
  );
}

/** @param {{ table: Table }} props */
function Narration({ table }) {
  return (
    <div class="narration">
      <Captions lines={table.captions} />
    </div>
  );
}

/**
 * It takes its room from the narration, so no other button moves when it goes.
 * @param {{ view: SeatedView<GameTable> }} props
 */
function SkipTeaching({ view: { table, you } }) {
  if (!(table.can_skip_teaching && you.host)) return null;
  return (
    <MenuButton item="skip_teaching" class="quiet">
      {text("play.skip_teaching")}
    </MenuButton>
  );
}

/** @param {{ view: SeatedView<GameTable> }} props */
function Deal({ view }) {
  const { table } = view;
  return (
    <>
      <SkipTeaching view={view} />
      <Narration table={table} />
      <HoldButton class="card">
        <Art id="back" />
        <span>{text("play.hold")}</span>
      </HoldButton>
    </>
  );
}

/** @param {{ view: SeatedView<GameTable>, prompt: Prompt | undefined }} props */
export function Story({ view, prompt }) {
  const { table, you } = view;
  return (
    <Scroller class="story" label={text("play.table")}>
      <SkipTeaching view={view} />
      {table.unattended ? <PublicLog table={table} /> : <Narration table={table} />}
      <Proposals table={table} except={you.id} />
      <Accused table={table} />
      {table.die && <Die face={table.die} />}
      {table.majority && <Tally table={table} rows={!prompt || prompt.form === "show_of_hands" ? TALLY_ROWS : 1} me={you.id} />}
      <Board table={table} />
      {table.facts.length > 0 && <p class="fact">{table.facts.map((fact) => [<Sentence>{fact}</Sentence>, " "])}</p>}
      {prompt && <PlayersOut table={table} />}
    </Scroller>
  );
}

/**
 * A question's choices name only the living, so this lists the others.
 * @param {{ table: Table }} props
 */
function PlayersOut({ table }) {
  const names = table.players
    .filter((player) => !player.alive)
    .map(({ id, name, badge }) => <Named id={id}>{badge ? text("players.with_badge", { name, badge }) : name}</Named>);
  return names.length > 0 && <p class="small">{richText("players.out_list", { names: richList(names) })}</p>;
}

/** @param {{ view: SeatedView<GameTable>, dealing: boolean }} props */
function Idle({ view: { table, you, phone }, dealing }) {
  if (phone.turn === you.id) return <h2 class="hint">{text("cover.turn_over")}</h2>;
  if (table.tableau?.centre) return <Cards table={table} />;
  const count = table.unready.length;
  const awaited = count > NAMES_AWAITED ? text("play.still_reading", { count }) : <Names table={table} ids={table.unready} />;
  return (
    <div class="idle">
      <h2 class="hint secret">
        <Sentence>{you.hint}</Sentence>
      </h2>
      {dealing ? <p class="small">{awaited}</p> : !table.board && <Roster table={table} me={you.id} />}
    </div>
  );
}
