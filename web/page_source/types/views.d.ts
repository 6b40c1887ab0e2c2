// A view as the pages hold it, made from the models in box.d.ts.
// What only the lobby, a game or its results have is optional, except in the type for that screen.

type Player = Box.Player & Partial<Box.LobbyPlayer & Box.DealtPlayer>;
/** A player or a watcher. */
type Seat = Box.NamedSeat & Partial<Player>;

type Table = Box.TableView & Partial<Omit<Box.LobbyView & Box.ResultsView, "players">> & { players: Player[] } & Pick<Cast, "mentions">;
/** A table, or a game of the history. */
type Named = { players: Box.NamedSeat[]; watchers: Box.NamedSeat[] };
type LobbyTable = Table & Omit<Box.LobbyView, "players">;
type GameTable = Table & Omit<Box.GameView, "players">;
type ResultsTable = Table & Omit<Box.ResultsView, "players">;
/** The box adds the seconds to a table as it sends it. */
type ClockReading = Pick<Table, "clock_speed"> & { seconds_left: number | null };

/** Whoever holds a shared phone while it shows its cover. */
type Holder = Partial<Omit<Box.You, "id">> & Pick<Box.You, "name" | "host" | "hint" | "flash"> & { id: null; playing: false };

type View = Omit<Box.OwnView, "you"> & { table: Table; you: Box.You | Holder | null; isLanguageSecret?: boolean };
/** Of a phone that has a seat. */
type SeatedView<T extends Table = Table> = View & { table: T; you: Box.You | Holder; phone: Box.PhoneView };
/** Of a phone that shows one seat, and not its cover. */
type SeatView = SeatedView & { you: Box.You };
/** Of a phone that has several seats. */
type SharedView<T extends Table = Table> = SeatedView<T> & { cover: Box.CoverView };

type Prompt = Box.PromptView;
type TextPrompt = Prompt & { text: Box.TextView };

type GetPath = keyof Box.Gets;
type PostPath = keyof Box.Posts;
type BodyOf<P extends PostPath> = Box.Posts[P]["body"];
type AnswerOf<P extends PostPath> = Box.Posts[P]["answer"];

/** Where a name starts and ends in a sentence, and whose it is. */
type Mention = [number, number, string];
/** The emblems by seat, and the mentions by sentence. */
type Cast = { emblems?: Record<string, Box.Emblem>; mentions?: Record<string, Mention[]> };
