// The host taps everyone in the order in which they sit.

import { useState } from "preact/hooks";
import { cellClass, gridStyle, Name } from "../shared/names.jsx";
import { classes } from "../shared/pieces.jsx";
import { text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { Sheet } from "./frame.jsx";
import { closeSheet, send } from "./store.js";

/** @param {{ view: View }} props */
export function SeatingSheet({ view: { table } }) {
  const [tapped, setTapped] = useState(/** @type {string[]} */ ([]));
  // The tiles stay where they were, so that none moves from under a finger.
  const [first] = useState(table.players);
  const people = first.filter(({ id, bot }) => !bot && table.players.some((player) => player.id === id));
  /** @param {Player} player */
  const tile = ({ id, name }) => {
    const place = tapped.indexOf(id) + 1;
    const tap = async () => {
      const seats = place ? tapped.filter((other) => other !== id) : [...tapped, id];
      setTapped(seats);
      if (!(await send("/api/seating", { seats }))) setTapped([]);
    };
    return (
      <Button key={id} class={classes("tile", cellClass(name))} aria-pressed={place > 0} data-seat={id} onClick={tap}>
        <Name id={id}>{name}</Name>
        {place > 0 && <span class="count">{place}</span>}
      </Button>
    );
  };
  return (
    <Sheet title={text("seating.title")}>
      <p class="small">{text("seating.how")}</p>
      <div class="tiles" style={gridStyle(people.map(({ name }) => name))}>
        {people.map(tile)}
      </div>
      <Button class="primary" onClick={closeSheet}>
        {text("cover.done")}
      </Button>
    </Sheet>
  );
}
