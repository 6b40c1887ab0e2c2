// What a remote guest's page adds to the phone page, and where.

import { call, followView, startCall } from "../call/call.js";
import { CallNotices } from "../call/controls.jsx";
import { fetchStream, whyOffline } from "../call/streams.js";
import { Button } from "../phone/controls.jsx";
import { page, send } from "../phone/store.js";
import { Banner } from "../shared/pieces.jsx";
import { nameOf } from "../shared/players.jsx";
import { sure } from "../shared/sure.js";
import { setStreamFetcher } from "../shared/transport.js";
import { list, richText, text } from "../shared/words.js";
import { followHostPass } from "./host_pass.js";
import { CodeButton, CodeNotice, CodeRow, CodeSheet, RejoinSheet } from "./personal_code.jsx";
import { DevicesSheet, isOnAFace, Stage } from "./stage.jsx";

page.remote = {
  inCall: true,
  onView(view) {
    followView(view);
    followHostPass(view, (pass) => send("/api/rejoin", pass));
  },
  whyOffline,
  stage: (view) => view.media && <Stage view={{ ...view, media: view.media }} />,
  notices: ({ table, phone, personal_code: code }) => (
    <>
      <CallNotices table={table} />
      {phone?.seats.some(({ id }) => table.online?.cut.includes(id)) && <Banner kind="notice">{text("call.you_are_cut")}</Banner>}
      {code && <CodeNotice code={code} />}
    </>
  ),
  consent: (table, phone) => table.request?.consent && <Consent table={table} request={table.request} phone={phone} />,
  entrance: ({ online, players }) => (
    <>
      {Boolean(online?.seats.length) && <CodeButton />}
      {players.some(({ id, bot }) => !bot && !online?.seats.includes(id)) && (
        <a class="button quiet" href="/table">
          {text("invite.camera")}
        </a>
      )}
    </>
  ),
  rows: () => <CodeRow />,
  isOnAFace,
  sheets: {
    code: { Content: CodeSheet, needs: (view) => view.personal_code },
    devices: { Content: DevicesSheet, needs: () => call.media },
    rejoin: { Content: RejoinSheet, needs: ({ phone }) => !phone },
  },
};

/** @param {{ table: Table, request: Box.RequestView, phone: View["phone"] }} props */
function Consent({ table, request, phone }) {
  const { id, voters, agreed } = sure(request.consent);
  const isAsked = phone?.seats.some((seat) => voters.includes(seat.id) && !agreed.includes(seat.id));
  return (
    <>
      <p>{standing(table, request)}</p>
      {isAsked && <Button onClick={() => send("/api/allow", { request: id })}>{text("invite.allow")}</Button>}
    </>
  );
}

/** @param {Table} table @param {Box.RequestView} request */
function standing(table, request) {
  const { seat, text: asked, consent } = request;
  const { voters, agreed, needed, vetoed } = sure(consent);
  const question = <strong>{asked}</strong>;
  if (!needed) return richText("call.request.unopposed", { question });
  if (!vetoed) return richText("call.request.count", { question, needed, agreed: agreed.length });
  const awaited = voters.filter((id) => !agreed.includes(id)).map((id) => (table.online?.seats.includes(id) ? nameOf(table, id) : text("call.room")));
  return richText("call.request.vetoed", { question, name: nameOf(table, seat), names: list(awaited) });
}

setStreamFetcher(fetchStream);
startCall();
