"""The part of a view that is one phone's own. docs/reference/http.md describes each field."""

from msgspec import Struct

from engine.rules.prompts import Form
from engine.table.state.emblems import Emblem
from engine.views.models.remote import CameraLinkView, ChatView, MediaView
from engine.views.models.table import Entry, NamedSeat
from engine.wording.mentions import Mentions


class CardView(Struct, frozen=True):
    id: str
    name: str
    text: str
    facts: list[str]


class You(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    host: bool
    card: CardView | None
    language: str
    say_as: str
    spoken_as: str
    hard_to_say: bool
    regular: bool
    sitting_out: bool
    playing: bool
    alive: bool
    hint: str
    stash: list[CardView]
    facts: list[str]
    flash: str | None


class ChoiceView(Struct, frozen=True, omit_defaults=True):
    id: str
    label: str
    detail: str | None = None
    art: str | None = None
    minor: bool = False


class TextView(Struct, frozen=True):
    limit: int
    value: str
    thread: list[str] | None


class PromptView(Struct, frozen=True, kw_only=True):
    id: str
    seat: str | None
    kind: str
    form: Form
    pick: int
    title: str
    help: str | None
    choices: list[ChoiceView]
    ends_turn: list[str]
    chosen: str | None
    final: bool
    aside: bool
    behind_card: bool
    among: tuple[str, ...]
    text: TextView | None


class ClaimView(Struct, frozen=True):
    seat: str
    announced: bool
    code: int


class PeekView(Struct, frozen=True):
    seat: str
    text: str


class PhoneView(Struct, frozen=True, kw_only=True):
    seats: list[NamedSeat]
    open: str | None
    turn: str | None


class CoverView(Struct, frozen=True, kw_only=True):
    """What a shared phone shows besides, whoever holds it."""

    host: bool
    hint: str
    pins: list[str]
    peeks: list[PeekView]
    least_seconds: float | None
    flash: str | None
    # It is the whole table's one screen. With eyes shut, any other phone is in a hand, and has a pad.
    in_the_middle: bool


class PutAwayView(Struct, frozen=True):
    """For a phone that has no seat tonight, and had one in an evening that is put away."""

    text: str
    # What its seats were called.
    names: list[str]
    can_ask: bool


class OwnView(Struct, frozen=True):
    you: You | None = None
    prompts: list[PromptView] = []
    notes: list[Entry] = []
    earlier_notes: int = 0
    phone: PhoneView | None = None
    cover: CoverView | None = None
    claim: ClaimView | None = None
    asked: str | None = None
    put_away: PutAwayView | None = None
    evening_question: bool = False
    offered: list[str] = []
    offered_emblems: dict[str, Emblem | None] = {}
    welcomed: list[NamedSeat] = []
    # In the lobby, someone on this phone has never finished the chosen game.
    is_new: bool = False
    media: MediaView | None = None
    chat: ChatView | None = None
    personal_code: str | None = None
    camera_link: CameraLinkView | None = None
    mentions: Mentions = {}
