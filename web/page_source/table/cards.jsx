// Cards: small ones that lie on the table, and large ones that turn over in the middle.

import { Named } from "../shared/emblems.jsx";
import { Art, classes } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { at } from "./ring.js";

/** @param {{ picture: import("./picture.js").Picture, ring: import("./ring.js").Ring }} props */
export function TableCards({ picture, ring }) {
  const { swap, cards, centre, lit, seats } = picture;
  return [...ring.cards].map(([id, place], number) => {
    const [face, seat] = [cards.get(id), seats.find((each) => each.id === id)];
    if ((!face && !centre) || (face && picture.large.includes(face))) return null;
    const other = swap?.includes(id) ? ring.cards.get(swap[0] === id ? swap[1] : swap[0]) : null;
    const journey = other && { "--dx": other.x - place.x, "--dy": other.y - place.y };
    const claimed = !face && seat?.claimed;
    return (
      <div
        key={other ? `${id} ${swap}` : id}
        class={classes("lying placed", other && "moving", lit.includes(id) && "lit", claimed && "claimed")}
        style={{ ...at(place), ...journey, "--card": `${place.size}rem`, "--turn": number }}
        data-place={id}
      >
        <Card art={face?.art} />
        {claimed && <Art key={claimed} id={claimed} />}
        {!seat && !picture.large.length && <span class={classes("caption", face && (number - seats.length) % 2 === 1 && "above")}>{face?.name ?? number - seats.length + 1}</span>}
      </div>
    );
  });
}

/** @param {{ table: Table, cards: Box.FaceView[] }} props */
export function LargeCards({ table, cards }) {
  return (
    <div class="large" data-count={cards.length}>
      {cards.map(({ at: id, art, name }, turn) => (
        <div key={`${id} ${art}`} style={{ "--turn": turn * 4, "--letters": Math.max(...name.split(" ").map((word) => word.length)) }}>
          <Card art={art}>
            <strong>{name}</strong>
          </Card>
          {nameOf(table, id) && (
            <p class="owner">
              <Named id={id}>{nameOf(table, id)}</Named>
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

/**
 * Without `art` it lies face down.
 * @param {{ art?: string, children?: Children }} props
 */
function Card({ art, children }) {
  return (
    <div key={art} class={classes("playing-card", art && "up")}>
      <div class="reverse">
        <Art id="back" />
      </div>
      {art && (
        <div class="obverse">
          <Art id={art} />
          {children}
        </div>
      )}
    </div>
  );
}
