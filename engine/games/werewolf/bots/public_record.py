"""What the whole table has seen and heard, read from the public log."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from engine.games.werewolf.facts import Claim, Deck, NightDeaths, Reason, Revealed, Votes
from engine.rules.events import Event


class Claims(Struct):
    """All that someone has said of their visions."""

    accused: set[str] = set()
    vouched: set[str] = set()


class PublicRecord(Struct):
    deck: Deck = Deck(0, 0)
    # Those whose side everyone knows, because the pack killed them or they were revealed.
    innocent: set[str] = set()
    guilty: set[str] = set()
    # The final votes of each past day and trial: a target, and who voted against them.
    votes: list[tuple[str, tuple[str, ...]]] = []
    claims: dict[str, Claims] = {}
    # Who was found dead, by round.
    deaths: dict[int, tuple[str, ...]] = {}
    # The last round in which each bot pleaded for itself.
    pleas: dict[str, int] = {}
    # Suspicions that were worked out from the record as it now stands, by all else that went into them.
    worked_out: dict[Hashable, dict[str, float]] = {}

    def add(self, fact: object, round_number: int) -> None:
        if isinstance(fact, Reason):
            if fact.is_plea:
                self.pleas[fact.speaker] = round_number
            return
        self.worked_out.clear()
        match fact:
            case Deck():
                self.deck = fact
            case NightDeaths(players):
                self.deaths[round_number] = players
                # Of two deaths, there is no telling which was the pack's doing.
                if len(players) == 1 and not self.deck.others_kill:
                    self.innocent.update(players)
            case Revealed(player, with_werewolves):
                (self.guilty if with_werewolves else self.innocent).add(player)
            case Votes(target, voters):
                self.votes.append((target, voters))
            case Claim(speaker, accused, vouched):
                claims = self.claims.setdefault(speaker, Claims())
                claims.accused.update([accused] if accused else [])
                claims.vouched.update(vouched)


class _LogReader:
    """Bots are asked about one growing log thousands of times, so it reads only what is new in it."""

    def __init__(self) -> None:
        self._log: Sequence[Event] = ()
        self._read: list[Event] = []
        self._record = PublicRecord()

    def __call__(self, log: Sequence[Event]) -> PublicRecord:
        read = self._read
        if log is not self._log or len(log) < len(read) or (read and log[len(read) - 1] is not read[-1]):
            self._log, self._read, self._record = log, [], PublicRecord()
        for event in log[len(self._read) :]:
            self._read.append(event)
            if event.fact is not None:
                self._record.add(event.fact, event.round)
        return self._record


read_log = _LogReader()
