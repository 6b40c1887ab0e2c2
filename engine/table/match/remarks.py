"""What the narrator adds from the history, once a game's cards are face up."""

from collections import Counter
from collections.abc import Callable

from engine.table.state.records import FinishedMatch, Person
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import Line, line

_A_RUN = 3
_MILESTONE = 100
# A run that half the village shares is no news.
_MOST_NAMED = 3


def make(table: Table, match: FinishedMatch) -> None:
    """A run is mentioned when it reaches three, and not again."""
    people = table.records.people
    players = {
        result.card.player: people[result.person]
        for result in match.results
        if result.person in people and result.card.player in table.party.seats
    }

    def those(test: Callable[[Person], bool]) -> tuple[str, ...]:
        return tuple(seat for seat, person in players.items() if test(person))

    repeating = those(lambda person: person.role_running == _A_RUN)
    for role in _notable_roles(match):
        holders = (result.card.player for result in match.results if result.role == role)
        if named := tuple(seat for seat in holders if seat in repeating):
            narration.say(
                table, line("club.say.same_role", players=named, role=Line(f"{match.game}.role.{role}"))
            )
            break
    if 0 < len(named := those(lambda person: person.wins_running == _A_RUN)) <= _MOST_NAMED:
        narration.say(table, line("club.say.third_win", players=named))
    if named := those(lambda person: person.games == _MILESTONE):
        narration.say(table, line("club.say.hundredth", players=named))


def _notable_roles(match: FinishedMatch) -> list[str]:
    """All but the one that more players had than any other."""
    counts = Counter(result.role for result in match.results if result.role).most_common()
    has_commonest = len(counts) > 1 and counts[0][1] > counts[1][1]
    return [role for role, _ in counts[has_commonest:]]
