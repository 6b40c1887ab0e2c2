// What a remote guest's page adds to the phone page, and where.

import { call, followView, startCall } from "../call/call.js";
import { CallNotices } from "../call/controls.jsx";
import { fetchStream } from "../call/streams.js";
import { Button } from "../phone/controls.jsx";
import { page, send } from "../phone/store.js";
import { setStreamFetcher } from "../shared/transport.js";
import { richText, text } from "../shared/words.js";
import { CodeButton, CodeNotice, CodeRow, CodeSheet, RejoinSheet } from "./personal_code.jsx";
import { DevicesSheet, isOnAFace, Stage } from "./stage.jsx";

page.remote = {
  inCall: true,
  onView: followView,
  stage: (view) => view.media && <Stage view={view} />,
  notices: ({ table, personal_code: code }) => (
    <>
      <CallNotices table={table} />
      {code && <CodeNotice code={code} />}
    </>
  ),
  consent: (request, phone) => request.consent && <Consent request={request} phone={phone} />,
  entrance: (table) => table.online?.seats.length > 0 && <CodeButton />,
  rows: () => <CodeRow />,
  isOnAFace,
  sheets: {
    code: { Content: CodeSheet, needs: (view) => view.personal_code },
    devices: { Content: DevicesSheet, needs: () => call.media },
    rejoin: { Content: RejoinSheet, needs: ({ phone }) => !phone },
  },
};

function Consent({ request, phone }) {
  const { id, voters, agreed, needed } = request.consent;
  const question = <strong>{request.text}</strong>;
  const isAsked = phone?.seats.some((seat) => voters.includes(seat.id) && !agreed.includes(seat.id));
  return (
    <>
      <p>{needed ? richText("call.request.count", { question, needed, agreed: agreed.length }) : richText("call.request.unopposed", { question })}</p>
      {isAsked && <Button onClick={() => send("/api/allow", { request: id })}>{text("invite.allow")}</Button>}
    </>
  );
}

setStreamFetcher(fetchStream);
startCall();
