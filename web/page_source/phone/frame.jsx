// What is around every screen and sheet: the bar at the top, the box's notices, and a sheet's title.

import { Clock } from "../shared/clock.jsx";
import { Announcer, Banner, classes } from "../shared/pieces.jsx";
import { richText, text } from "../shared/words.js";
import { isConcealed } from "./concealment.js";
import { Button, Scroller, SheetButton } from "./controls.jsx";
import { change, send, state } from "./store.js";

export function Bar({ view: { table, you } }) {
  const inGame = you && table.phase !== "lobby";
  const subtitle = you && (table.paused ? text("paused") : inGame ? table.detail : you.name);
  return (
    <header>
      <div class="title">
        <h1 tabIndex={-1}>{you ? table.heading : text("brand")}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {inGame && <Clock table={table} />}
      <div class="tools">
        <Tool sheet="rules" label={text("bar.rules")} />
        {you?.playing && <Tool sheet="secrets" label={text("bar.secrets")} />}
        {you && <Tool sheet="more" label={text("bar.more")} />}
      </div>
      <Announcer table={table} />
    </header>
  );
}

function Tool({ sheet, label }) {
  return (
    <SheetButton sheet={sheet} class={`tool ${sheet}`} aria-label={label}>
      {label}
    </SheetButton>
  );
}

export function Notices({ view: { table, you, claim } }) {
  return (
    <div class="notices">
      {state.offline && <Banner kind="offline">{text("offline")}</Banner>}
      {table.request && !claim && <Request request={table.request} you={you} />}
      {table.notice && <Banner kind="notice">{table.notice}</Banner>}
      {table.faults.length > 0 && !table.eyes_shut && you && <Banner kind="faults">{table.faults.join(" ")}</Banner>}
    </div>
  );
}

function Request({ request, you }) {
  const mine = you && you.id === request.seat;
  return (
    <Banner kind="request">
      <p>{richText("request.how", { question: <strong>{request.text}</strong> })}</p>
      {(mine || you?.host) && (
        <Button onClick={() => send("/api/refuse")}>
          {mine && request.kind === "takeover" ? text("request.mine") : text("request.refuse")}
        </Button>
      )}
    </Banner>
  );
}

/** It is not read out while eyes are shut. A tap on it puts it away, and reaches nothing beneath it. */
export function Message({ table }) {
  if (!state.message || isConcealed()) return null;
  return (
    <p class="message" role={table.eyes_shut ? null : "alert"} onClick={() => change({ message: "" })}>
      {state.message}
    </p>
  );
}

/** What is inside the dialog of sheets.jsx. A `typing` sheet hangs from the top, clear of the keyboard. */
export function Sheet({ title, tall, typing, onBack, children }) {
  return (
    <div class={classes("sheet", tall && "tall", typing && "typing")}>
      <div class="top">
        {onBack && (
          <Button class="quiet" onClick={onBack}>
            {text("back")}
          </Button>
        )}
        <h2 id="sheet-title">{title}</h2>
        <Button class="quiet" onClick={(event) => event.currentTarget.closest("dialog").close()}>
          {text("close")}
        </Button>
      </div>
      <Message table={state.view.table} />
      <Scroller class="body" label={title}>
        {children}
      </Scroller>
    </div>
  );
}

export function Loading() {
  return <p class="small">{text("loading")}</p>;
}
