// The link for friends from afar, ready to be copied.

import { useRef, useState } from "preact/hooks";
import { sure } from "./sure.js";
import { text } from "./words.js";

/** @param {{ table: Table, invite: { url: string } | null }} props */
export function Invitation({ table, invite }) {
  /** @type {Ref<HTMLParagraphElement>} */
  const link = useRef(null);
  const [copied, setCopied] = useState("");
  if (!table.online?.has_link) return <p role="status">{table.faults.join(" ") || text("invite.opening")}</p>;
  if (!invite) return <p>{text("invite.ask_host")}</p>;
  // `navigator.clipboard` is absent over plain http.
  const copy = () => {
    getSelection()?.selectAllChildren(sure(link.current));
    if (document.execCommand("copy")) setCopied(invite.url);
  };
  return (
    <div class="panel invitation">
      <h3>{text("invite.title")}</h3>
      <p ref={link}>{invite.url}</p>
      <button type="button" onClick={copy}>
        {copied === invite.url ? text("invite.copied") : text("invite.copy")}
      </button>
    </div>
  );
}
