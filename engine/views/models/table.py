"""The `table` part of a view, which is public. docs/reference/http.md describes each field."""

from typing import Any

from msgspec import Struct

from engine.rules.phases import PhaseName, Sky, Vote
from engine.rules.tableau import Arrow
from engine.rules.track import StopState, Strikes
from engine.table.state.emblems import Emblem
from engine.views.models.remote import ConsentView, OnlineView
from engine.views.unworded import Unworded


class Entry(Struct, frozen=True):
    """A line of a player's notes or of the recap."""

    heading: str
    text: str


class Player(Struct, frozen=True):
    id: str
    name: str
    alive: bool
    bot: bool
    host: bool


class LobbyPlayer(Player, frozen=True):
    away: bool
    sitting_out: bool


class DealtPlayer(Player, frozen=True):
    left: bool
    badge: Unworded[str] | None


class NamedSeat(Struct, frozen=True):
    id: str
    name: str


class Score(NamedSeat, frozen=True):
    wins: int
    games: int


class RequestView(Struct, frozen=True):
    kind: str
    seat: str
    text: Unworded[str]
    heard: bool
    consent: ConsentView | None


class RestingView(Struct, frozen=True):
    # The evening's id, and the label of the button that carries it on.
    id: str
    carry_on: Unworded[str]


class SuggestionView(Struct, frozen=True):
    game: str
    minutes: int
    text: Unworded[str]
    take: Unworded[str]


class RevealView(Struct, frozen=True):
    player: str
    art: str
    text: Unworded[str]


class AwardView(Struct, frozen=True):
    players: tuple[str, ...]
    title: Unworded[str]
    reason: Unworded[str]


class StopView(Struct, frozen=True):
    size: int
    state: StopState | None


class PastEntryView(Entry, frozen=True):
    details: list[str]
    by: str | None
    picked: tuple[str, ...]
    ayes: tuple[str, ...]
    noes: tuple[str, ...]
    state: StopState | None


class TrackDetails(Struct, frozen=True):
    title: Unworded[str]
    labels: Unworded[list[str]]
    note: Unworded[str] | None
    past: Unworded[list[PastEntryView]]
    strikes: Strikes | None
    marks: tuple[StopState | None, ...]
    current: int | None


class ProposalView(Struct, frozen=True):
    seat: str
    choices: list[str]
    labels: Unworded[list[str]]


class FaceView(Struct, frozen=True):
    at: str
    art: str
    name: Unworded[str]


class PinnedView(Struct, frozen=True):
    player: str
    art: str | None
    claims: Unworded[list[str]]


class TableauView(Struct, frozen=True, kw_only=True):
    """`engine.rules.tableau` describes each field."""

    lit: tuple[str, ...]
    arrows: tuple[Arrow, ...]
    cards: list[FaceView]
    centre: int
    swap: tuple[str, str] | None
    leader: str | None
    answers: dict[str, bool]
    notes: dict[str, Unworded[str]]
    heading: Unworded[str] | None
    sky: Sky | None
    out: tuple[str, ...] | None


class TableView(Struct, frozen=True, kw_only=True):
    """It lacks `seconds_left`, which is added on sending, so that time passing is no change of view."""

    language: Unworded[str]
    tone: str
    teaching: str | None
    game: str
    title: Unworded[str]
    settings: dict[str, Any]
    paused: bool
    locked: bool
    undecided: bool
    resting: RestingView | None
    volume: int
    clock_percent: int
    clock_speed: float
    next: Unworded[str]
    notice: Unworded[str] | None
    request: RequestView | None
    captions: Unworded[list[str]]
    log_id: int
    log_length: int
    faults: Unworded[list[str]]
    url: str
    hotspot: bool
    can_add_wifi: bool
    voices_version: int
    online: OnlineView | None
    scores: list[Score]
    emblems: dict[str, Emblem]
    heading: Unworded[str]
    detail: Unworded[str] | None
    phase: PhaseName = PhaseName.LOBBY
    sky: Sky = Sky.DAY
    round: int = 0
    watchers: list[NamedSeat] = []
    votes: dict[str, str] = {}
    winners: tuple[str, ...] = ()


class StrangersView(TableView, frozen=True, kw_only=True):
    """A resting table, for those who have no seat at it."""

    players: list[LobbyPlayer] = []


class LobbyView(TableView, frozen=True, kw_only=True):
    players: list[LobbyPlayer]
    lineup: Unworded[str] | None
    advice: Unworded[str] | None
    suggestion: SuggestionView | None
    minutes_left: int | None
    sit_out: Unworded[str] | None
    problem: Unworded[str] | None
    has_deck: bool
    kept_decks: list[str]
    most_on_a_phone: int
    has_results: bool
    own_emblems: dict[str, Emblem]


class GameView(TableView, frozen=True, kw_only=True):
    players: list[DealtPlayer]
    eyes_shut: bool
    beat: bool
    unattended: bool
    unready: list[str]
    can_skip_teaching: bool
    majority: int | None
    vote: Vote | None
    weights: dict[str, int]
    accused: str | None
    speaker: str | None
    die: int | None
    facts: Unworded[list[str]]
    track: list[StopView]
    track_details: TrackDetails | None
    proposals: list[ProposalView]
    tableau: TableauView | None
    board: list[PinnedView] | None


class ResultsView(GameView, frozen=True, kw_only=True):
    reveal: list[RevealView]
    awards: list[AwardView]
    recap: Unworded[list[Entry]]
