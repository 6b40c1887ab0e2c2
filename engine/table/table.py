"""The state that the rest of this package works on, and the questions that all of it asks."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct, structs

from engine.games import GAMES
from engine.rules import play
from engine.rules.chance import new_seed
from engine.rules.events import Event, Journal
from engine.rules.game import AnyGame
from engine.rules.phases import Phase
from engine.rules.refusals import Forbidden, Refusal, TooFast
from engine.table.live import Live
from engine.table.names import plain_names
from engine.table.party import Match, Party, Record, Seat
from engine.table.rates import Rate

_Shallow = TypeVar("_Shallow", Party, Live)


class BoxSettings(Struct, frozen=True):
    """How this box was started."""

    speed: float = 1.0
    # Without a narrator, a line takes no time.
    narrated: bool = True
    volume: int = 8
    new_seed: Callable[[], str] = new_seed


class Bookmark(Struct, frozen=True):
    record: Record
    events: int
    remarks: int
    live: Live


class Table:
    def __init__(self, record: Record | None, house: BoxSettings) -> None:
        self.record = record or Record(Party(game=next(iter(GAMES))))
        self.journal = Journal(self.record.events)
        self.live = Live()
        self.house = house
        # A secret seed that has nothing to do with any game.
        self.noise = house.new_seed()
        # On the monotonic clock; set before each command.
        self.now = 0.0

    def bookmark(self) -> Bookmark:
        record = structs.replace(self.record, party=_forked(self.party))
        return Bookmark(record, len(record.events), len(record.remarks), _forked(self.live))

    def roll_back(self, mark: Bookmark) -> None:
        if self.record.events is not mark.record.events or len(self.record.events) != mark.events:
            del mark.record.events[mark.events :]
            self.journal = Journal(mark.record.events)
        del mark.record.remarks[mark.remarks :]
        self.record, self.live = mark.record, mark.live

    @property
    def party(self) -> Party:
        return self.record.party

    @property
    def game(self) -> AnyGame:
        return GAMES[self.party.game]

    @property
    def match(self) -> Match:
        assert self.party.match
        return self.party.match

    @property
    def phase(self) -> Phase:
        return play.phase_of(self.game, self.match.state)

    @property
    def in_lobby(self) -> bool:
        return self.party.match is None

    @property
    def in_play(self) -> bool:
        return not self.in_lobby and self.match.state.ending is None

    @property
    def paused(self) -> bool:
        return self.in_play and self.match.paused

    @property
    def eyes_shut(self) -> bool:
        return self.in_play and not self.match.paused and self.phase.secret

    @property
    def is_call_interrupted(self) -> bool:
        """Eyes are open in mid-call, so a phone that differed from the rest would give its owner away."""
        return self.in_play and self.phase.secret and (self.paused or self.live.finished < self.live.lullaby)

    @property
    def volume(self) -> int:
        return self.party.volume or self.house.volume

    def add_events(self, events: Sequence[Event]) -> None:
        self.record.events += events
        self.journal.add(events)

    def change_match(self, **changes: Any) -> None:
        self.party.match = structs.replace(self.match, **changes)

    def change_seat(self, seat: str, **changes: Any) -> None:
        self.party.seats[seat] = structs.replace(self.party.seats[seat], **changes)

    def is_playing(self, seat: str) -> bool:
        return self.in_play and seat in self.match.names

    def is_away(self, seat: str) -> bool:
        """Never true of a player in mid-game: whose phone is awake is then a secret."""
        return seat not in self.live.heard and not self.is_playing(seat)

    def seats_here(self) -> list[Seat]:
        return [seat for seat in self.party.seats.values() if not self.is_away(seat.id)]

    @property
    def host(self) -> str | None:
        if self.party.host in self.party.seats and not self.is_away(self.party.host):
            return self.party.host
        return next((seat.id for seat in self.seats_here() if not seat.is_bot), None)

    def find_seat(self, key: str) -> Seat | None:
        return next((seat for seat in self.party.seats.values() if seat.key == key), None)

    def require_seat(self, key: str) -> Seat:
        if seat := self.find_seat(key):
            return seat
        raise Forbidden("table.refuse.no_seat")

    def require_host(self, key: str) -> Seat:
        seat = self.require_seat(key)
        if seat.id != self.host:
            raise Forbidden("table.refuse.host_only")
        return seat

    def require_lobby(self) -> None:
        if not self.in_lobby:
            raise Refusal("table.refuse.lobby_only")

    def spend(self, rate: Rate, who: str, refusal: str = "table.refuse.too_fast") -> None:
        if not rate.spend(self.live.debts, who, self.now):
            raise TooFast(refusal)

    def names(self) -> dict[str, str]:
        dealt = self.party.match.names if self.party.match else {}
        return dealt | {seat.id: seat.name for seat in self.party.seats.values()}

    def plain_names(self) -> dict[str, str]:
        return _plain(tuple(self.names().items()))

    def spoken_names(self) -> dict[str, str]:
        respelt = {seat.id: seat.say_as for seat in self.party.seats.values() if seat.say_as}
        return _plain(tuple((self.names() | respelt).items()))


@lru_cache(maxsize=4)
def _plain(names: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return plain_names(dict(names))


def _forked(struct: _Shallow) -> _Shallow:
    """One level is enough, as whatever these containers hold is replaced and never changed."""
    fork = copy(struct)
    for field in struct.__struct_fields__:
        value = getattr(struct, field)
        if isinstance(value, (dict, list, set)):
            setattr(fork, field, value.copy())
    return fork
