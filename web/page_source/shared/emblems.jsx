// Each person's animal and colour, which stand beside their name.

import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { ANIMALS } from "./animals.js";
import { isolated } from "./direction.js";
import { words } from "./words.js";

// One letter, with any of the marks that direction.js has put around it.
const LETTER = /\u2068*[^\u2068\u2069]\u2069*/gu;

const Emblems = createContext(/** @type {Required<Cast>["emblems"]} */ ({}));
const Mentions = createContext(/** @type {Required<Cast>["mentions"]} */ ({}));

/**
 * Whatever is inside it knows the emblems and the mentions of this view or answer, besides those around it.
 * @param {{ of?: Cast | null, children: Children }} props
 */
export function WithEmblems({ of: more, children }) {
  const emblems = { ...useContext(Emblems), ...more?.emblems };
  const mentions = { ...useContext(Mentions), ...more?.mentions };
  // A new value would draw every emblem of a long story again.
  return (
    <Emblems.Provider value={useMemo(() => emblems, [JSON.stringify(emblems)])}>
      <Mentions.Provider value={mentions}>{children}</Mentions.Provider>
    </Emblems.Provider>
  );
}

/** @param {string | null} [id] */
export function useEmblem(id) {
  return /** @type {Box.Emblem | undefined} */ (useContext(Emblems)[id ?? ""]);
}

/**
 * It is that `of` a view, or that of an `id`. A screen reader passes over it, as the name is beside it.
 * @param {{ of?: Box.Emblem | null, id?: string | null }} props
 */
export function Emblem({ of: given, id }) {
  const worn = useEmblem(id);
  const emblem = given ?? worn;
  if (!emblem?.animal) return null;
  const strokes = ANIMALS[emblem.animal];
  /** @param {number | string} path @param {number} place */
  const stroke = (path, place) => {
    const width = Number(strokes[place - 1]);
    return typeof path === "string" && <path d={path} class={width < 0 ? "cut" : path.endsWith("z") ? "full" : undefined} stroke-width={Math.abs(width)} />;
  };
  return (
    <svg class="emblem" data-animal={emblem.animal} data-colour={emblem.colour} viewBox="-1 -1 26 26" aria-hidden="true">
      {strokes.map(stroke)}
      {emblem.number && <text x="25" y="24">{emblem.number}</text>}
    </svg>
  );
}

/**
 * A name within a line of text.
 * @param {{ id?: string | null, of?: Box.Emblem | null, children?: string }} props
 */
export function Named({ children = "", ...whose }) {
  return (
    <span class="named">
      <Emblem {...whose} />
      <span>{isolated(children)}</span>
    </span>
  );
}

/** @param {Children[]} items */
export function richList(items) {
  return items.map((item, place) => [place > 0 && words.grammar.between, item]);
}

/**
 * A sentence from the box, which has said where the names in it are.
 * @param {{ children?: string | null, mentions?: Mention[] }} props
 */
export function Sentence({ children: said, mentions: given }) {
  const known = useContext(Mentions)[withoutMarks(said)];
  return withEmblemsIn(said, given ?? known);
}

/** @param {string | null} [said] */
function withoutMarks(said) {
  return said?.replace(/[\u2068\u2069]/g, "") ?? "";
}

/** @param {string | null} [said] @param {Mention[]} [mentions] */
export function withEmblemsIn(said, mentions) {
  if (!mentions?.[0]) return said;
  const plain = withoutMarks(said);
  const letters = said?.match(LETTER) ?? [];
  /** @param {number} start @param {number} [end] */
  const piece = (start, end) => letters.slice(start, end).join("");
  return [piece(0, mentions[0][0]), mentions.map(([start, end, id], place) => [<Named id={id}>{[...plain].slice(start, end).join("")}</Named>, piece(end, mentions[place + 1]?.[0])])];
}
