// `/table` at the outside door: the room's camera, microphone and screen, when some friends are afar.

import "../shared/base.css";
import "../shared/pieces.css";
import "../call/call.css";
import "./room.css";

import { useState } from "preact/hooks";
import { WithEmblems } from "../shared/emblems.jsx";
import { followView, startCall } from "../call/call.js";
import { stored } from "../call/changes.js";
import { CallNotices, Controls, DeviceChoices } from "../call/controls.jsx";
import { Faces } from "../call/faces.jsx";
import { narrator } from "../call/narrator.js";
import { fetchStream, whyOffline } from "../call/streams.js";
import { stayAwake } from "../phone/awake.js";
import { followHostPass } from "../remote/host_pass.js";
import { Clock } from "../shared/clock.jsx";
import { drawPage } from "../shared/drawing.js";
import { Announcer, Banner, Captions, Connecting, Die, skyOf } from "../shared/pieces.jsx";
import { Accused, Reveal, Tally } from "../shared/players.jsx";
import { followViews } from "../shared/stream.js";
import { post, setCarrier, setStreamFetcher } from "../shared/transport.js";
import { tunnel } from "../shared/tunnel.js";
import { Proposals, Track } from "../shared/track.jsx";
import { text } from "../shared/words.js";

const TALLY_ROWS = 3;
/** @type {import("../call/changes.js").Stored<number | null>} */
const ownOffer = stored("offer");

// Why the host's pass was not taken.
let passRefusal = "";

/** @param {{ view: View, offline: boolean }} props */
function Room({ view, offline }) {
  const { table, media } = view;
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <header>
        <h1>{table.heading}</h1>
        <p>{table.paused ? text("paused") : table.detail}</p>
        <Clock table={table} />
        <Announcer table={table} />
      </header>
      <main data-phase={table.phase}>
        {offline && <Banner kind="offline">{whyOffline(table)}</Banner>}
        {table.request && <Banner kind="notice">{table.request.text}</Banner>}
        <CallNotices table={table} />
        {media ? (
          <div class="call-area">
            <Faces view={{ ...view, media }} only={({ id }) => table.online?.seats.includes(id)} />
            {isChoosing && <DeviceChoices />}
            <Controls onDevices={() => setChoosing(!isChoosing)} />
          </div>
        ) : (
          <Offer waiting={table.online?.camera_offer} />
        )}
        <Track table={table} />
        <Proposals table={table} />
        <Accused table={table} />
        {table.die && <Die face={table.die} />}
        {table.majority && <Tally table={table} rows={TALLY_ROWS} />}
        {table.phase === "over" && <Reveal table={/** @type {ResultsTable} */ (table)} />}
      </main>
      <footer>
        <Captions lines={table.captions.slice(-2)} />
      </footer>
    </>
  );
}

/**
 * `waiting` is the code of the screen that the host is being asked about.
 * @param {{ waiting: number | null | undefined }} props
 */
function Offer({ waiting }) {
  const [answer, setAnswer] = useState(/** @type {{ code?: number | null, refusal?: string }} */ ({ code: ownOffer.read() }));
  /** @param {Box.CameraAnswer} answer */
  const accept = ({ code }) => {
    ownOffer.write(code);
    setAnswer({ code });
  };
  const offer = () => post("/api/camera", {}).then(accept, ({ message }) => setAnswer({ refusal: message }));
  const isWaiting = waiting && waiting === answer.code;
  const refusal = isWaiting ? "" : (answer.refusal ?? passRefusal);
  return (
    <div class="centred">
      <p>{text("call.room_page.lead")}</p>
      {isWaiting ? (
        <div role="status">
          <h2>{text("call.room_page.waiting", { code: waiting })}</h2>
        </div>
      ) : (
        <button type="button" class="primary" onClick={offer}>
          {text("call.room_page.offer")}
        </button>
      )}
      {refusal && <Banner kind="offline">{refusal}</Banner>}
    </div>
  );
}

/** @type {View | null} */
let latest = null;

/** @param {View | null} view @param {boolean} offline */
function draw(view, offline) {
  latest = view;
  if (view) document.documentElement.dataset.sky = skyOf(view.table);
  const waiting = (
    <>
      <CallNotices />
      <Connecting offline={offline} />
    </>
  );
  drawPage(view ? <WithEmblems of={view.table}><Room view={view} offline={offline} /></WithEmblems> : waiting);
}

/** @param {View} view */
function receive(view) {
  followView(view);
  followHostPass(view, (pass) => post("/api/camera", pass).catch(showRefusal));
  stayAwake(Boolean(view.media));
  draw(view, false);
}

/** @param {Error} error */
function showRefusal({ message }) {
  passRefusal = message;
  draw(latest, false);
}

narrator.isBesideBox = true;
setCarrier(tunnel);
setStreamFetcher(fetchStream);
startCall();
followViews("/api/events", { onView: receive, onOffline: () => draw(latest, true), inCall: true });
draw(null, false);
