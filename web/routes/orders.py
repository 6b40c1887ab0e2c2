"""The routes whose body is a command's fields, and whose answer is only yes or no."""

from engine.table.state import commands
from engine.table.state.emblems import Animal, Colour
from web.exchange.request import Body


class OpenBody(Body, frozen=True):
    seat: str
    pin: str | None = None
    in_turn: bool = False


class CoverBody(Body, frozen=True):
    done: str | None = None


class SeatIdBody(Body, frozen=True):
    seat: str


class DifferentBody(Body, frozen=True):
    seat: str | None = None


class ActBody(Body, frozen=True):
    prompt: str
    choice: str | None = None
    text: str | None = None
    choices: tuple[str, ...] | None = None


class DraftBody(Body, frozen=True):
    prompt: str
    text: str | None = None
    after: int = 0
    choices: tuple[str, ...] | None = None


class SetupBody(Body, frozen=True):
    game: str
    settings: dict[str, object] = {}


class SeatBody(Body, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    say_as: str | None = None
    sitting_out: bool | None = None
    pin: str | None = None
    language: str | None = None


class EmblemBody(Body, frozen=True, forbid_unknown_fields=True):
    animal: Animal | None = None
    colour: Colour | None = None


class SeatingBody(Body, frozen=True):
    seats: tuple[str, ...]


class DeckBody(Body, frozen=True, forbid_unknown_fields=True):
    card: str | None = None
    count: int = 0
    counts: dict[str, int] | None = None
    kept: str | None = None


class KeptDeckBody(Body, frozen=True):
    name: str
    keep: bool = True


class EveningBody(Body, frozen=True):
    carry_on: bool | None = None
    id: str | None = None


class MenuBody(Body, frozen=True):
    item: str


class ChatBody(Body, frozen=True):
    text: str


class AllowBody(Body, frozen=True):
    request: int | None = None


class WifiBody(Body, frozen=True):
    name: str
    password: str = ""


# By the last part of the path: `POST /api/act` and so on.
ORDERS: dict[str, tuple[type[Body], type[commands.FromPhone]]] = {
    "act": (ActBody, commands.Act),
    "draft": (DraftBody, commands.Draft),
    "setup": (SetupBody, commands.Setup),
    "seat": (SeatBody, commands.ChangeSeat),
    "emblem": (EmblemBody, commands.ChooseEmblem),
    "seating": (SeatingBody, commands.ArrangeSeats),
    "open": (OpenBody, commands.OpenSeat),
    "keep_open": (Body, commands.KeepOpen),
    "cover": (CoverBody, commands.Cover),
    "skip": (SeatIdBody, commands.SkipTurn),
    "leave": (Body, commands.LeaveSeat),
    "different": (DifferentBody, commands.BeDifferent),
    "forget": (Body, commands.AskToBeForgotten),
    "refuse": (Body, commands.RefuseRequest),
    "deck": (DeckBody, commands.ChangeDeck),
    "decks": (KeptDeckBody, commands.KeepDeck),
    "allow": (AllowBody, commands.AllowRequest),
    "chat": (ChatBody, commands.Chat),
    "evening": (EveningBody, commands.ChooseEvening),
    "menu": (MenuBody, commands.ChooseItem),
    "wifi": (WifiBody, commands.AskWifi),
}
