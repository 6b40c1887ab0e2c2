"""What the whole table has seen and heard, read from the public log."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from engine.games.werewolf.state import WEREWOLF
from engine.rules.events import Event
from engine.wording.lines import Line, Value

BOT_REASON = "table.say.bot_reason"
CLAIM = "werewolf.say.reason.claim"
CLAIM_AND_VOUCH = "werewolf.say.reason.claim_and_vouch"


class Claim(Struct):
    """What someone has said as the seer."""

    accused: set[str] = set()
    vouched: set[str] = set()


class Hearsay(Struct):
    werewolves: int = 0
    has_seer: bool = False
    # Taken by night or revealed, and so known to all.
    innocent: set[str] = set()
    guilty: set[str] = set()
    # Each past day's final votes: a target, and who voted for them.
    votes: list[tuple[str, tuple[str, ...]]] = []
    claims: dict[str, Claim] = {}
    # Rounds whose dawn found nobody dead.
    quiet_nights: set[int] = set()


def names(value: Value) -> tuple[str, ...]:
    return cast(tuple[str, ...], value)


def read(log: Sequence[Event]) -> Hearsay:
    heard = Hearsay()
    for event in log:
        if reader := _READERS.get(event.line.key):
            reader(heard, event)
    return heard


def _deck(heard: Hearsay, event: Event) -> None:
    deck = cast(Line, event.line.values["deck"])
    counts = {entry.key: entry.values["count"] for entry in cast(tuple[Line, ...], deck.values["counts"])}
    heard.werewolves = cast(int, counts["werewolf.count.werewolf"])
    heard.has_seer = "werewolf.count.seer" in counts


def _deaths(heard: Hearsay, event: Event) -> None:
    # Two deaths mean that someone left the table, and there is no telling which of them the wolves took.
    if len(dead := names(event.line.values["players"])) == 1:
        heard.innocent.update(dead)


def _quiet_night(heard: Hearsay, event: Event) -> None:
    heard.quiet_nights.add(event.round)


def _role(heard: Hearsay, event: Event) -> None:
    values = event.line.values
    (heard.guilty if values["role"] == WEREWOLF else heard.innocent).add(str(values["player"]))


def _votes(heard: Hearsay, event: Event) -> None:
    values = event.line.values
    heard.votes.append((str(values["target"]), names(values["voters"])))


def _reason(heard: Hearsay, event: Event) -> None:
    reason = event.line.values["reason"]
    if isinstance(reason, Line) and reason.key in (CLAIM, CLAIM_AND_VOUCH):
        claim = heard.claims.setdefault(str(event.line.values["player"]), Claim())
        claim.accused.add(str(reason.values["target"]))
        claim.vouched.update(names(reason.values.get("players", ())))


_READERS = {
    "werewolf.say.deck": _deck,
    "werewolf.say.found_dead": _deaths,
    "werewolf.say.nobody_died": _quiet_night,
    "werewolf.say.role_was": _role,
    "werewolf.recap.votes": _votes,
    BOT_REASON: _reason,
}
