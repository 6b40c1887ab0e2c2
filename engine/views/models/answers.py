"""What is asked for now and then, and so is in no view. docs/reference/http.md describes each field."""

from typing import Annotated

from msgspec import Raw, Struct

from engine.views.models.phone import CardView
from engine.views.models.table import Entry, ResultsView
from engine.wording.mentions import Mention, Mentions


class ConfirmationView(Struct, frozen=True):
    question: str
    yes: str


class ItemView(Struct, frozen=True):
    id: str
    label: str
    value: str
    selected: bool
    confirm: ConfirmationView | None
    items: "list[ItemView]"
    about: str | None
    builds_deck: bool
    stays_open: bool


class MenuView(Struct, frozen=True):
    items: list[ItemView]


class EveningView(Struct, frozen=True):
    id: str
    names: list[str]
    game: str
    unfinished: bool


class EveningsView(Struct, frozen=True):
    evenings: list[EveningView]


class SideView(Struct, frozen=True):
    label: str
    share: float


class OddsView(Struct, frozen=True):
    sides: list[SideView]
    minutes: int
    lopsided: bool
    games: int


class OddsAnswer(Struct, frozen=True):
    odds: OddsView | None


class DeckCardView(Struct, frozen=True):
    id: str
    name: str
    text: str
    side: str
    count: int
    allowed: tuple[int, ...]


class DeckChangeView(Struct, frozen=True):
    counts: dict[str, int]
    summary: str


class DeckView(Struct, frozen=True):
    cards: list[DeckCardView]
    problem: str | None
    odds: list[SideView]
    is_fair: bool
    fairer: DeckChangeView | None
    is_unkept: bool


class DeckAnswer(Struct, frozen=True):
    deck: DeckView


class HealthView(Struct, frozen=True):
    presses: dict[str, int]
    faults: dict[str, str]


class LogLine(Struct, frozen=True):
    text: str
    spoken: bool
    heading: str | None
    mentions: list[Mention]


class LogAnswer(Struct, frozen=True):
    log: list[LogLine]


class NotesView(Struct, frozen=True):
    notes: list[Entry]
    mentions: Mentions = {}


class ResultsAnswer(Struct, frozen=True):
    results: Annotated[Raw, ResultsView] | None


class SlideView(Struct, frozen=True):
    pictures: list[str]
    text: str


class PracticeView(Struct, frozen=True):
    question: str
    outcome: str


class GuideView(Struct, frozen=True):
    title: str
    rules: list[str]
    cards: list[CardView]
    tour: list[SlideView]
    practice: PracticeView | None


class EmblemNames(Struct, frozen=True):
    animals: dict[str, str]
    colours: dict[str, str]
