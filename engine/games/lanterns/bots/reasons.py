"""What a bot says of its move. Only the move and the public record are at hand here, so no card can show."""

from collections.abc import Collection, Iterable

from engine.games.lanterns.bots.belief import public_suspicion
from engine.games.lanterns.facts import Record, refusals_running
from engine.games.lanterns.numbers import MOST_REFUSALS
from engine.wording.lines import Line, line


def for_naming(me: str, members: Collection[str], record: Record) -> Line:
    left_out = (player for player in record.players if player not in members)
    return _praise(me, members, record) or _blame(me, left_out, record) or Line("lanterns.say.reason.hope")


def for_yes(me: str, record: Record) -> Line:
    if refusals_running(record.parties) == MOST_REFUSALS - 1:
        return Line("lanterns.say.reason.last_chance")
    return _praise(me, record.members, record) or Line("lanterns.say.reason.hope")


def for_no(me: str, record: Record) -> Line:
    otherwise = "doubt" if me in record.members else "left_out"
    return _blame(me, record.members, record) or Line(f"lanterns.say.reason.{otherwise}")


def _praise(me: str, members: Collection[str], record: Record) -> Line | None:
    """For those of the party who have been to a lantern, unless another has a dark one to answer for."""
    lit = {member for party in record.parties if party.is_lit for member in party.members}
    proven = tuple(
        player for player in record.players if player in members and player in lit and player != me
    )
    return (
        line("lanterns.say.reason.proven", players=proven)
        if proven and not _blame(me, members, record)
        else None
    )


def _blame(me: str, players: Iterable[str], record: Record) -> Line | None:
    """The most suspect of those who were at a dark lantern."""
    dark = {member: party.lantern for party in record.parties if party.is_dark for member in party.members}
    if not (suspects := [player for player in players if player in dark and player != me]):
        return None
    target = max(suspects, key=public_suspicion(record.players, record.parties).__getitem__)
    return line("lanterns.say.reason.was_there", target=target, round=dark[target])
