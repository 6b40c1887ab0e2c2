"""The closing story: who the snuffers were, and what they did."""

from collections.abc import Iterator

from engine.games.lanterns import tableaus
from engine.games.lanterns.state import State
from engine.rules.events import Outbox
from engine.rules.finale import Highlight, tell_the_best
from engine.rules.tableau import Tableau
from engine.wording.lines import Line, line

EPISODES = 3


def tell(state: State, out: Outbox) -> None:
    if not state.is_hunting:
        out.say("lanterns.say.the_snuffers", players=state.snuffers)
        out.show(Tableau(lit=state.snuffers, cards=tableaus.turned_over(state, state.snuffers)))
        if state.hunted:
            out.say("lanterns.say.the_oracle", player=state.hunted)
            out.show(tableaus.of_the_oracle(state))
    # Of each kind of episode, only the first is told.
    firsts: dict[str, Highlight] = {}
    for episode in _episodes(state):
        firsts.setdefault(episode.line.key, episode)
    tell_the_best(list(firsts.values()), EPISODES, out)


def _episodes(state: State) -> Iterator[Highlight]:
    """In the order that they happened."""
    snuffers, oracle, has_one_gone = state.snuffers, state.hunted, False
    for party in state.parties:
        lantern, aboard = party.lantern, tuple(member for member in party.members if member in snuffers)
        if not party.is_approved:
            if not aboard:
                told = line("lanterns.say.story.wronged", round=lantern, players=party.members)
                yield Highlight(3, told, tableaus.episode(state, party, party.members))
            continue
        has_one_gone |= bool(aboard)
        snuffed_by = state.snuffed_by[lantern - 1]
        if party.is_dark and oracle and oracle in party.noes:
            told = line("lanterns.say.story.unheeded", round=lantern, player=oracle)
            yield Highlight(2, told, tableaus.episode(state, party, (oracle,)))
        if party.is_dark:
            told = line("lanterns.say.story.snuffed", round=lantern, players=snuffed_by)
            yield Highlight(5, told, tableaus.episode(state, party, snuffed_by))
        elif aboard and not snuffed_by:
            told = line("lanterns.say.story.lay_low", round=lantern, player=aboard[0])
            yield Highlight(4, told, tableaus.episode(state, party, aboard[:1]))
    if state.snuffed_by and not has_one_gone:
        yield Highlight(5, Line("lanterns.say.story.flawless"))
