"""The `table` part of a view, which is public. docs/http.md describes each field."""

from typing import Any

from msgspec import Struct

from engine.rules.phases import PhaseName
from engine.views.models.remote import ConsentView, OnlineView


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
    badge: str | None


class NamedSeat(Struct, frozen=True):
    id: str
    name: str


class Score(NamedSeat, frozen=True):
    wins: int
    games: int


class RequestView(Struct, frozen=True):
    kind: str
    seat: str
    text: str
    heard: bool
    consent: ConsentView | None


class RevealView(Struct, frozen=True):
    player: str
    art: str
    text: str


class AwardView(Struct, frozen=True):
    players: tuple[str, ...]
    title: str
    reason: str


class TableView(Struct, frozen=True, kw_only=True):
    """It lacks `seconds_left`, which is added on sending, so that time passing is no change of view."""

    game: str
    title: str
    settings: dict[str, Any]
    paused: bool
    locked: bool
    undecided: bool
    volume: int
    clock_percent: int
    clock_speed: float
    next: str
    notice: str | None
    request: RequestView | None
    captions: list[str]
    log_id: int
    log_length: int
    faults: list[str]
    url: str
    hotspot: bool
    can_add_wifi: bool
    online: OnlineView | None
    scores: list[Score]
    heading: str
    detail: str | None
    phase: PhaseName = "lobby"
    round: int = 0
    watchers: list[NamedSeat] = []
    votes: dict[str, str] = {}
    winners: tuple[str, ...] = ()


class LobbyView(TableView, frozen=True, kw_only=True):
    players: list[LobbyPlayer]
    lineup: str | None
    advice: str | None
    problem: str | None
    has_deck: bool
    kept_decks: list[str]
    most_on_a_phone: int
    has_results: bool


class GameView(TableView, frozen=True, kw_only=True):
    players: list[DealtPlayer]
    eyes_shut: bool
    beat: bool
    unattended: bool
    unready: list[str]
    majority: int | None
    weights: dict[str, int]
    accused: str | None
    speaker: str | None
    die: int | None
    facts: list[str]


class ResultsView(GameView, frozen=True, kw_only=True):
    reveal: list[RevealView]
    awards: list[AwardView]
    recap: list[Entry]
