// What several modules of the phone page share.

type RoomSheetName =
  | "add"
  | "aside"
  | "chat"
  | "emblem"
  | "claim"
  | "codes"
  | "confirm"
  | "deck"
  | "history"
  | "language"
  | "more"
  | "new_pin"
  | "past_game"
  | "pin"
  | "players"
  | "record"
  | "results"
  | "rules"
  | "seat"
  | "seating"
  | "seats"
  | "secrets"
  | "story" | "track"
  | "tour"
  | "wifi";
type SheetName = RoomSheetName | "code" | "devices" | "rejoin";

interface Confirmation extends Box.ConfirmationView {
  route: PostPath;
  body?: BodyOf<PostPath>;
  /** A second way to go ahead. */
  other?: { label: string; body: BodyOf<PostPath> };
  /** The sheet to return to, as `openSheet` takes it. */
  back?: [SheetName, SheetProps?] | null;
}
/** The `path` of the submenus entered. The sheet closes on going above `floor` of them. */
type MenuPlace = { path: string[]; floor: number };
type WhichAside = { id?: string; kind?: Prompt["kind"]; secret?: boolean };
type HowToOpen = { pin?: string; inTurn?: boolean; sheet?: OpenSheet | null };
/** Season 0 is the present one. */
type HistoryPlace = { tab?: number; season?: number; before?: number };
type InTheHistory = { at: HistoryPlace; person: string; game: number };
type SheetProps = Partial<Confirmation & MenuPlace & WhichAside & InTheHistory & { seat: string; how: HowToOpen }>;
type OpenSheet = SheetProps & { name: SheetName };

/** A sheet's component and, if it can lose its subject, what it needs of the view. The component may rely on that. */
interface SheetKind {
  Content: (props: never) => Children;
  needs?: (view: View, sheet: OpenSheet) => unknown;
}

interface Unsent {
  owner: string | null;
  shared: boolean;
  deal: string | null;
  /** Text, by the kind of its prompt, since a prompt's id changes with each message sent. */
  drafts: Record<string, string | undefined>;
  /** It is `sent` once Confirm has been tapped. */
  picked: { prompt: string; choices: string[]; phase: string; secret: boolean; sent?: boolean } | null;
  /** The last choice that the box did not take. It is shown only with the card. */
  uncounted: { phase: string; sent: boolean } | null;
  /** How many of the seat's notes have been read. See news.jsx. */
  notesRead: number;
}

type StoryMark = { log: number; length: number; newFrom?: number; leftAt?: number | null };

interface PhoneState {
  /** The latest view from the box. Screens draw `shownView()` of concealment.js instead. */
  view: View | null;
  offline: boolean;
  /** The view may be out of date: the phase's clock has run out, or the page has been out of sight. */
  stale: boolean;
  /** A refusal or a tip, shown for a while. */
  message: string;
  /** Why this phone has no seat, if it had or asked for one. */
  seatless: string;
  sheet: OpenSheet | null;
  /** A finger is on the card. */
  peeking: boolean;
  /** What the player has begun and the box does not have. See unsent.js. */
  unsent: Unsent;
  /** A tap that is shown at once, until the box's view has it. */
  tapped: { prompt: string; choice: string; was: string | null } | null;
  /** On a shared phone, the open seat's turn has not had its least length yet. */
  turnHeld: boolean;
  /** On a shared phone, the open seat has been idle, and is about to be covered. */
  coversSoon: boolean;
  /** How much of the story has been read. */
  storyRead: StoryMark | null;
  /** Eyes have just opened, and fingers may still be tapping. */
  waking: boolean;
  /** While it plays. */
  transition: "dusk" | "dawn" | null;
}

/** What a remote guest's page adds to the phone page. */
interface RemoteAdditions {
  inCall: boolean;
  onView(view: View): void;
  whyOffline(table: Table): string;
  stage(view: View): Children;
  notices(view: View): Children;
  consent(table: Table, phone: View["phone"]): Children;
  entrance(table: Table): Children;
  rows(view: View): Children;
  isOnAFace(prompt: Prompt, choice: string): boolean;
  sheets: Record<Exclude<SheetName, RoomSheetName>, SheetKind>;
}
