// Tells the host, who may have no part in the call, whose network keeps them out of it.

import { Banner } from "../shared/pieces.jsx";
import { namesOf } from "../shared/players.jsx";
import { list, text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { page } from "./store.js";

/** @type {Set<string>} */
const toldOf = new Set();

/** @param {{ table: Table }} props */
export function Unreached({ table }) {
  const ends = (table.online?.unreached ?? []).filter((end) => !toldOf.has(end));
  if (!ends.length) return null;
  const names = list(ends.map((end) => (end === "table" ? text("invite.room_camera") : namesOf(table, [end]))));
  const close = () => {
    ends.forEach((end) => toldOf.add(end));
    page.draw();
  };
  return (
    <Banner kind="request">
      <p>{text("invite.unreached", { names })}</p>
      <Button onClick={close}>{text("close")}</Button>
    </Banner>
  );
}
