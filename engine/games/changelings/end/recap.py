"""The recap: the deal, the night, the board, the votes and the cards at dawn."""

from collections.abc import Iterator

from engine.games.changelings.claims import BOARD
from engine.games.changelings.end.winning import Outcome
from engine.games.changelings.night.settling import Deed
from engine.games.changelings.role import CENTRE, Layout
from engine.games.changelings.state import State
from engine.rules.ballots import by_target
from engine.rules.events import Outbox
from engine.rules.prompts import centre_number
from engine.wording.lines import Line, line


def write(state: State, outcome: Outcome, out: Outbox) -> None:
    """It is written all at once, so each part is an appendix with its own heading."""
    # A game that is ended early may not have reached every call.
    deeds = (deed for deed in outcome.night.deeds.values() if deed.role in state.woken)
    parts = {
        "table.deal.title": _cards(state, state.dealt),
        "changelings.heading.night": (entry for deed in deeds for entry in _doings(deed)),
        "changelings.heading.day": _day(state, outcome),
        "changelings.heading.at_dawn": _cards(state, outcome.night.at_dawn),
    }
    for heading, entries in parts.items():
        for entry in entries:
            out.record_in_appendix(Line(heading), entry)


def _cards(state: State, cards: Layout) -> Iterator[Line]:
    for player in state.players:
        yield line("changelings.recap.card", player=player, role=cards[player])
    yield centre_in_words(cards)


def centre_in_words(cards: Layout) -> Line:
    return line("changelings.recap.centre", roles=tuple(cards[place] for place in CENTRE))


def _doings(deed: Deed) -> Iterator[Line]:
    player = deed.player
    if deed.met:
        yield line(f"changelings.recap.met.{deed.role}", player=player, players=deed.met)
    if deed.swap:
        one, other = deed.swap
        if one != player:
            yield line("changelings.recap.swapped", player=player, players=deed.swap)
        elif other in CENTRE:
            yield line("changelings.recap.wandered", player=player, number=centre_number(other))
        else:
            yield line("changelings.recap.took", player=player, target=other, role=deed.seen[0][1])
        return
    for place, role in deed.seen:
        if place in CENTRE:
            yield line("changelings.recap.saw_centre", player=player, number=centre_number(place), role=role)
        elif place == player:
            yield line("changelings.recap.saw_own", player=player, role=role)
        else:
            yield line("changelings.recap.saw", player=player, target=place, role=role)


def _day(state: State, outcome: Outcome) -> Iterator[Line]:
    for claim in state.board.claims:
        yield line("changelings.recap.claimed", player=claim.player, claim=BOARD.words(claim))
    if state.replayed is None:
        return
    for target, voters in by_target(state.ballots, state.players).items():
        yield line("changelings.recap.votes", voters=voters, target=target)
    if outcome.voted_out:
        yield line("changelings.recap.voted_out", players=outcome.voted_out)
    else:
        yield Line("changelings.recap.nobody_out")
    for target, hunter in outcome.taken_along.items():
        yield line("changelings.recap.taken_along", player=hunter, target=target)
