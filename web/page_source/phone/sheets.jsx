// Sheets slide over the screen, one at a time, in a modal dialog.

import { useLayoutEffect, useRef } from "preact/hooks";
import { sure } from "../shared/sure.js";
import { ChatSheet } from "./chat.jsx";
import { DeckSheet } from "./deck.jsx";
import { EmblemSheet } from "./emblem.jsx";
import { HistorySheet, RecordSheet } from "./history.jsx";
import { ClaimSheet } from "./join.jsx";
import { LanguageSheet } from "./language.jsx";
import { ConfirmSheet } from "./menu.jsx";
import { MoreSheet, SeatSheet, WifiSheet } from "./more.jsx";
import { IdleWarning } from "./open_seat.jsx";
import { ResultsSheet } from "./over.jsx";
import { PastGameSheet } from "./past_games.jsx";
import { asidePrompt, AsideSheet } from "./question.jsx";
import { CodesSheet, PlayersSheet, RulesSheet } from "./reading.jsx";
import { SeatingSheet } from "./seating.jsx";
import { SecretsSheet } from "./secrets.jsx";
import { AddPlayersSheet, NewPinSheet, PinSheet, SeatsSheet } from "./sharing.jsx";
import { closeSheet, isBetweenGames, isInPlay, page, state } from "./store.js";
import { StorySheet } from "./story.jsx";
import { TourSheet } from "./tour.jsx";
import { TrackSheet } from "./track.jsx";
import { isUnsaved } from "./unsent.js";
import { deliver } from "./writing.jsx";

/** @type {Record<RoomSheetName, SheetKind>} */
const SHEETS = {
  add: { Content: AddPlayersSheet, needs: ({ phone }) => phone },
  aside: { Content: AsideSheet, needs: asidePrompt },
  chat: { Content: ChatSheet, needs: ({ chat }) => chat },
  claim: { Content: ClaimSheet, needs: ({ claim }) => !claim },
  codes: { Content: CodesSheet },
  confirm: { Content: ConfirmSheet },
  deck: { Content: DeckSheet, needs: ({ table, you }) => you?.host && table.phase === "lobby" && table.has_deck },
  emblem: { Content: EmblemSheet, needs: (view) => view.you?.id && isBetweenGames(view) },
  history: { Content: HistorySheet, needs: isBetweenGames },
  language: { Content: LanguageSheet },
  more: { Content: MoreSheet, needs: ({ you }, { path }) => (path?.length ? you?.host : you) },
  new_pin: { Content: NewPinSheet, needs: ({ you, cover }) => cover && you?.id },
  past_game: { Content: PastGameSheet, needs: isBetweenGames },
  pin: { Content: PinSheet, needs: ({ cover }, { seat }) => seat && cover?.pins.includes(seat) },
  players: { Content: PlayersSheet },
  record: { Content: RecordSheet, needs: isBetweenGames },
  results: { Content: ResultsSheet, needs: ({ table }) => table.has_results },
  rules: { Content: RulesSheet },
  seat: { Content: SeatSheet, needs: (view) => view.you?.id && !isInPlay(view) },
  seating: { Content: SeatingSheet, needs: ({ table, you }) => you?.host && table.phase === "lobby" },
  seats: { Content: SeatsSheet, needs: ({ cover }) => cover },
  secrets: { Content: SecretsSheet, needs: ({ you }) => you?.playing },
  story: { Content: StorySheet },
  tour: { Content: TourSheet, needs: isBetweenGames },
  track: { Content: TrackSheet, needs: ({ table }) => table.track_details },
  wifi: { Content: WifiSheet },
};

/** @param {OpenSheet} sheet */
function kindOf({ name }) {
  /** @type {Partial<Record<SheetName, SheetKind>>} */
  const kinds = { ...SHEETS, ...page.remote.sheets };
  return sure(kinds[name]);
}

/** @param {OpenSheet} sheet @param {View} view */
export function hasSubject(sheet, view) {
  const { needs } = kindOf(sheet);
  return !needs || Boolean(needs(view, sheet));
}

/** @param {{ view: View, sheet: OpenSheet }} props */
export function SheetDialog({ view, sheet }) {
  /** @type {Ref<HTMLDialogElement>} */
  const dialog = useRef(null);
  const Content = /** @type {(props: { view: View } & OpenSheet) => Children} */ (kindOf(sheet).Content);
  useLayoutEffect(() => {
    const element = sure(dialog.current);
    element.showModal();
    // This entry in the history is what the browser's Back takes away, instead of leaving the page.
    if (!history.state?.sheet) history.pushState({ sheet: true }, "");
    // Closing it before it is removed gives the focus back to the button that opened it.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="sheet-title"
      onClose={({ currentTarget }) => currentTarget.isConnected && dismiss()}
      onClick={({ target, currentTarget }) => target === currentTarget && dismiss()}
    >
      <Content key={sheet.name} view={view} {...sheet} />
      <IdleWarning />
    </dialog>
  );
}

/** The player has closed the sheet. A will that was open in it is saved. */
function dismiss() {
  const { sheet, view } = state;
  const prompt = sheet?.name === "aside" && asidePrompt(sure(view), sheet);
  closeSheet();
  if (prompt && isUnsaved(prompt)) deliver(prompt);
}

addEventListener("popstate", (event) => {
  if (event.state?.sheet) return;
  // With no sheet open, the entry was left over from one that was closed in another way, so Back goes on.
  if (state.sheet) dismiss();
  else history.back();
});
