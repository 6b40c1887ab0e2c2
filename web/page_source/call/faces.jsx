// The grid of faces: a tile for each player, and a larger one for the room.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emblem, Named } from "../shared/emblems.jsx";
import { linesFor, widestWord } from "../shared/names.jsx";
import { classes } from "../shared/pieces.jsx";
import { marksOf, Voters, votersFor, votesFor } from "../shared/players.jsx";
import { sure } from "../shared/sure.js";
import { list, richText, text } from "../shared/words.js";
import { call, otherEnds, received, ROOM } from "./call.js";
import { useChanges } from "./changes.js";
import { devices, preview } from "./devices.js";
import { output } from "./output.js";
import { Picture, Voice } from "./playback.jsx";

// The shape that suits a face, as width over height, and how far from it a tile may be stretched.
const [BEST_SHAPE, WIDEST, TALLEST] = [1.1, 1.6, 0.7];
// In pixels: a small tile's type, its margins beside the name, and the room for its badges, its note and its margins.
const [TYPE, BESIDE_NAME, AROUND_NAME] = [11, 16, 42];
const [SMALLEST, BADGE] = [48, 22];

/**
 * `ballot(player)` gives a button to lay over that player's tile, if there is a choice for them.
 * @param {{ view: View & { media: Box.MediaView }, ballot?: (seat: Seat) => Children, only?: (seat: Seat) => unknown }} props
 */
export function Faces({ view: { table, media }, ballot = () => null, only = () => true }) {
  useChanges();
  /** @param {string} id */
  const endOf = (id) => [media.own, ...media.ends].find((ids) => ids.includes(id))?.[0];
  // Whoever can be heard has a tile, even if they are away or have no part in this game.
  /** @param {string} id */
  const isHeard = (id) => {
    const end = endOf(id);
    return end !== undefined && end !== media.own[0] && Boolean(received(end).audio);
  };
  const watchers = table.watchers.filter(({ id }) => media.own.includes(id) || media.receive_from.includes(id));
  /** @type {Seat[]} */
  const seats = [...table.players.filter(({ id, away }) => !away || isHeard(id)), ...watchers.map((seat) => ({ ...seat, alive: true }))];
  const shown = seats.filter(only);
  const shownEnds = [ROOM, ...shown.map(({ id }) => endOf(id))];
  const hasRoom = Boolean(endOf(ROOM));
  const isRoomLarge = hasRoom && media.own[0] !== ROOM && shown.length > 1;
  const [frame, grid] = useGrid(shown.length + (isRoomLarge ? 4 : Number(hasRoom)), isRoomLarge ? 2 : 1, shown.map(({ name }) => name));
  return (
    <div class="faces" ref={frame}>
      <ul aria-label={text("players.title")} style={grid}>
        {hasRoom && <Face key={ROOM} seat={{ id: ROOM, name: text("call.room"), alive: true }} end={ROOM} isLarge={isRoomLarge} {...{ table, media }} />}
        {shown.map((seat) => (
          <Face key={seat.id} seat={seat} end={endOf(seat.id)} {...{ table, media }}>
            {ballot(seat)}
          </Face>
        ))}
      </ul>
      {otherEnds().map((name) => (
        <Voice key={`${name} ${output.openings}`} name={name} track={shownEnds.includes(name) ? received(name).audio : null} />
      ))}
    </div>
  );
}

/**
 * @param {{ table: Table, media: Box.MediaView, seat: Seat, end: string | undefined, isLarge?: boolean, children?: Children }} props
 */
function Face({ table, media, seat, end, isLarge, children }) {
  const isOwn = end === media.own[0];
  /** @type {Partial<ReturnType<typeof received>>} */
  const { status, video = null, isMuted } = isOwn ? ownEnd(media) : end ? received(end) : {};
  const isOut = !seat.alive && table.phase !== "over";
  // A shared phone's picture stays on the tiles of its living seats.
  const isEmpty = isOut && !(isOwn ? media.own : media.ends.find(([name]) => name === end) ?? []).every((id) => isDead(table, id));
  const track = isEmpty ? null : video;
  const isAsleep = table.phase === "night" && !(media.standing === "awake" && (isOwn || media.receive_from.includes(seat.id)));
  const voters = votersFor(table, seat.id);
  const count = votesFor(table, seat.id);
  const canPreview = isOwn && devices.isSupported && !devices.tracks.video && table.phase === "lobby";
  const isSpeaking = end !== undefined && call.speaking.includes(end) && !isEmpty;
  const note = voters.length ? richText("call.voted_by", { names: <Voters table={table} ids={voters} /> }) : list(notes(table, seat, isOwn, status));
  return (
    <li class={classes("face", isLarge && "large", isOwn && "own", isOut && "out", isAsleep && "asleep", isSpeaking && "speaking", table.accused === seat.id && "on-trial")} data-face={seat.id}>
      <span class="portrait" aria-hidden="true">
        {!isOut && <Emblem id={seat.id} />}
      </span>
      {end && <Picture track={track} />}
      <span class="plate">
        <span class="who">
          <Named id={seat.id}>{seat.name}</Named>
        </span>
        {note && <span class="note">{note}</span>}
      </span>
      {isMuted && !isEmpty && !isAsleep && <span class="mark icon muted" role="img" aria-label={text("call.muted")} />}
      {isSpeaking && <span class="mark icon voice" role="img" aria-label={text("call.speaking")} />}
      {voters.length > 0 && (
        <span class="count" role="img" aria-label={text("votes.count", { count })}>
          {count}
        </span>
      )}
      {canPreview && (
        <button type="button" class="preview" onClick={preview}>
          {text("call.preview")}
        </button>
      )}
      {children}
    </li>
  );
}

/** @param {Box.MediaView} media @returns {Partial<ReturnType<typeof received>>} */
function ownEnd({ standing, muted }) {
  const isShown = !["dark", "watching"].includes(standing) || !devices.isOn.video;
  return { video: isShown ? devices.tracks.video : null, isMuted: !devices.isOn.audio || muted };
}

/** @param {Table} table @param {string} id */
function isDead(table, id) {
  return !table.players.find((player) => player.id === id)?.alive;
}

/** @param {Table} table @param {Seat} seat @param {boolean} isOwn @param {PeerStatus | undefined} status */
function notes(table, seat, isOwn, status) {
  if (isOwn && devices.tracks.video && !devices.isOn.video) return [text("call.only_you")];
  const isInRoom = seat.id !== ROOM && !seat.bot && !seat.left && !table.online?.seats.includes(seat.id);
  // By night this is left unsaid, as whose phone is asleep would be a clue.
  /** @type {Partial<Record<PeerStatus, string>>} */
  const trouble = { connecting: text("call.connecting"), unreachable: text("call.unreachable"), absent: text("call.absent") };
  return [
    isOwn && seat.id !== ROOM && text("players.you"),
    ...marksOf(table, seat),
    table.speaker === seat.id && text("call.has_the_floor"),
    seat.bot && table.phase !== "lobby" && text("players.bot"),
    isInRoom && text("call.in_the_room"),
    table.online?.cut.includes(seat.id) ? text("call.cut") : table.phase !== "night" && call.isSupported && status && trouble[status],
  ].flatMap((note) => note || []);
}

/**
 * The columns and rows that make so many tiles largest in the room that there is. They scroll rather than cut a name.
 * @param {number} count
 * @param {number} least
 * @param {string[]} names
 * @returns {[Ref<HTMLDivElement>, Style]}
 */
function useGrid(count, least, names) {
  /** @type {Ref<HTMLDivElement>} */
  const frame = useRef(null);
  const [[width, height], setSize] = useState([1, 1]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    observer.observe(sure(frame.current));
    return () => observer.disconnect();
  }, []);
  const shapes = Array.from({ length: Math.max(1, count) }, (_, more) => [least + more, Math.max(least, Math.ceil(count / (least + more)))]);
  /** @param {number[]} shape */
  const size = ([columns, rows]) => Math.min(width / columns / BEST_SHAPE, height / rows);
  const narrowest = Math.max(SMALLEST, widestWord(names) * TYPE + BESIDE_NAME);
  const [columns, rows] = shapes.reduce((best, shape) => (width / shape[0] >= narrowest && size(shape) > size(best) ? shape : best));
  const across = Math.min(width / columns, Math.max(narrowest, (height / rows) * WIDEST));
  const lowest = AROUND_NAME + linesFor(names, Math.max(1, (across - BESIDE_NAME) / TYPE)) * TYPE * 1.15;
  const down = Math.max(lowest, Math.min(height / rows, across / TALLEST));
  const style = {
    "--columns": columns,
    "--rows": rows,
    "--plate": `${lowest - BADGE}px`,
    "--above-plate": `${down - lowest + BADGE}px`,
    "--tile": `${Math.min(across, down)}px`,
    width: `${across * columns}px`,
    height: `${down * rows}px`,
  };
  return [frame, style];
}
