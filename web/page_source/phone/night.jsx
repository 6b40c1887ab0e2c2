// Eyes shut. The foot of the screen is a pad that does nothing, and all that does something is far above it.

import { Sentence } from "../shared/emblems.jsx";
import { cellClass, gridStyle, Name } from "../shared/names.jsx";
import { Captions, classes } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";
import { MenuButton, Scroller } from "./controls.jsx";
import { Asides, mainPrompt, Question } from "./question.jsx";

/** @param {{ view: SeatedView }} props */
export function NightScreen({ view }) {
  const isInTheMiddle = view.cover?.in_the_middle;
  // A screen in the middle keeps its question for the whole call, and what the answer showed goes in its place.
  const prompt = isInTheMiddle && view.you.flash ? undefined : mainPrompt(view);
  // The grid is the same on every phone, and has enough columns for twenty names to end well above the pad.
  const living = view.table.players.filter((player) => player.alive);
  const grid = gridStyle(living.map(({ name }) => name), living.length > 13 ? 4 : living.length > 6 ? 3 : 2);
  const holder = isInTheMiddle ? null : living.find(({ id }) => view.phone.seats.some((seat) => seat.id === id));
  const others = living.filter((player) => player !== holder);
  return (
    <div class={classes("screen night", isInTheMiddle && "middle")}>
      <Scroller class="call" label={text("play.table")}>
        {prompt ? <Question view={view} prompt={prompt} grid={grid} sleepers={isInTheMiddle ? [] : others} isAbovePad /> : <Asleep view={view} others={others} grid={grid} />}
        <Asides view={view} />
      </Scroller>
      <div class="narration">
        <Captions lines={view.table.captions.slice(-1)} />
      </div>
      {!isInTheMiddle && <div class="pad" role="img" aria-label={text("night.pad")} />}
    </div>
  );
}

/**
 * A sleeper's phone shows names too, so that it glows just as a called one does.
 * @param {{ view: SeatedView, others: Player[], grid: Style }} props
 */
function Asleep({ view: { table, you }, others, grid }) {
  /** @param {Player} player */
  const tile = ({ id, name }) => (
    <div key={id} class={classes("tile", cellClass(name))}>
      <Name id={id}>{name}</Name>
    </div>
  );
  return (
    <div class="question">
      <div class="asking">
        <div class="words">
          <h2 class={you.flash ? "vision" : "hint"}>
            <Sentence>{you.flash ?? you.hint}</Sentence>
          </h2>
        </div>
        {table.paused && you.host && <MenuButton item="resume">{text("play.resume")}</MenuButton>}
      </div>
      <div class="tiles names" aria-hidden="true" style={grid}>
        {others.map(tile)}
      </div>
    </div>
  );
}
