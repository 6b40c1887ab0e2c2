// What the box has to say or ask, above every screen.

import { Sentence } from "../shared/emblems.jsx";
import { Banner } from "../shared/pieces.jsx";
import { richText, text } from "../shared/words.js";
import { Button } from "./controls.jsx";
import { CameraLink } from "./own_camera.jsx";
import { page, send, state } from "./store.js";
import { Unreached } from "./unreached.jsx";

/** @param {{ view: View }} props */
export function Notices({ view }) {
  const { table, you, asked } = view;
  return (
    <div class="notices">
      {state.offline && <Banner kind="offline">{page.remote.whyOffline?.(table) ?? text("offline")}</Banner>}
      {asked ? you && <OwnRequest view={view} asked={asked} /> : table.request && <Request view={view} request={table.request} />}
      {you?.host && table.online?.camera_offer && !table.eyes_shut && <CameraOffer code={table.online.camera_offer} />}
      {view.camera_link && table.phase === "lobby" && Boolean(table.online?.seats.length) && <Unseen link={view.camera_link} />}
      {you?.host && table.online && table.phase !== "night" && <Unreached table={table} />}
      {page.remote.notices?.(view)}
      {table.notice && <Banner kind="notice"><Sentence>{table.notice}</Sentence></Banner>}
      {table.faults.length > 0 && !table.eyes_shut && you && <Banner kind="faults">{table.faults.join(" ")}</Banner>}
    </div>
  );
}

/** @param {{ code: number }} props */
function CameraOffer({ code }) {
  return (
    <Banner kind="request">
      <p>{text("invite.camera_asks", { code })}</p>
      <Button onClick={() => send("/api/menu", { item: `camera/${code}` })}>{text("invite.allow")}</Button>
      <Button onClick={() => send("/api/menu", { item: "camera/decline" })}>{text("request.refuse")}</Button>
    </Banner>
  );
}

/** @param {{ link: Box.CameraLinkView }} props */
function Unseen({ link }) {
  return (
    <Banner kind="request">
      <p>{text("invite.unseen")}</p>
      <CameraLink link={link} />
    </Banner>
  );
}

/** @param {{ view: View, asked: string }} props */
function OwnRequest({ view: { table, claim }, asked }) {
  return (
    <Banner kind="request">
      {table.request && <strong><Sentence>{table.request.text}</Sentence></strong>}
      <p>{claim ? text("request.with_code", { asked, code: claim.code }) : asked}</p>
      <Withdraw />
    </Banner>
  );
}

export function Withdraw() {
  return <Button onClick={() => send("/api/refuse")}>{text("request.withdraw")}</Button>;
}

/** @param {{ view: View, request: Box.RequestView }} props */
function Request({ view: { table, you, phone }, request }) {
  const mine = phone?.seats.some(({ id }) => id === request.seat);
  const question = (
    <strong>
      <Sentence>{request.text}</Sentence>
    </strong>
  );
  const hasRoomAgreed = request.consent?.agreed.includes("table");
  return (
    <Banner kind="request">
      {page.remote.consent?.(table, phone) ?? <p>{hasRoomAgreed ? richText("request.afar", { question }) : richText("request.how", { question })}</p>}
      {(mine ? !request.consent?.vetoed : you?.host && request.kind !== "carry_on") && (
        <Button onClick={() => send("/api/refuse")}>
          {mine && request.kind === "takeover" ? text("request.mine") : text("request.refuse")}
        </Button>
      )}
    </Banner>
  );
}
