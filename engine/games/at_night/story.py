"""The closing story. It names the thief last, since those who are out may still be guessing."""

from collections.abc import Iterator

from engine.games.at_night import tableaus
from engine.games.at_night.state import THIEF, State
from engine.rules.ballots import voters_for
from engine.rules.events import Outbox
from engine.rules.finale import Highlight, tell_the_best
from engine.wording.lines import Line, line

# So many episodes come between the story's first sentence and its last.
EPISODES = 3


def tell(state: State, out: Outbox) -> None:
    if state.round:
        out.say("at-night.say.story.length", count=state.round)
    # Most episodes speak of the whole game, so they need the record of every round.
    if state.history and len(state.history) == state.round:
        placed = sorted(enumerate(_episodes(state)), key=lambda ranked: ranked[1][0])
        told = [Highlight(-rank, said, tableaus.episode(state, when, said)) for rank, (when, said) in placed]
        tell_the_best(told, EPISODES, out)
    if state.winning_side == THIEF or state.this_round.voted_out != state.thief:
        out.say("at-night.say.the_thief", player=state.thief)
        out.show(tableaus.turned_over(state, state.thief))
    else:
        catchers = voters_for(state.this_round.votes, state.thief, state.players)
        out.say("at-night.say.story.caught", player=state.thief, players=catchers)
        out.show(tableaus.turned_over(state, state.thief, catchers))


def _episodes(state: State) -> Iterator[tuple[float, Line]]:
    """The most telling come first. Each has the round that gives its place in the story."""
    thief, last = state.thief, state.round
    rounds = list(enumerate(state.history, start=1))
    if escapes := [number for number, record in rounds if record.police_saved_thief]:
        yield escapes[0], line("at-night.say.story.police_blunder", round=escapes[0])

    accusers = [(number, voters_for(record.votes, thief, state.players)) for number, record in rounds]
    number, voters = next((pair for pair in accusers if pair[1]), (last, ()))
    if voters and state.history[number - 1].voted_out != thief:
        yield number, line("at-night.say.story.ignored", round=number, players=voters)
    elif not voters and any(record.votes for record in state.history):
        yield last, Line("at-night.say.story.never_suspected")

    thefts = [(number, record.target) for number, record in rounds if record.robbed and record.target]
    victims = tuple(dict.fromkeys(victim for _, victim in thefts))
    misses = [(n, record.target) for n, record in rounds if record.target and record.target not in victims]
    if thefts:
        yield thefts[0][0] + 0.5, line("at-night.say.story.robbed", players=victims)

    jailed = [(n, record.voted_out) for n, record in rounds if record.voted_out and record.voted_out != thief]
    blamed = {record.votes.get(thief) for record in state.history}
    if framed := [pair for pair in jailed if state.history[pair[0] - 1].votes.get(thief) == pair[1]]:
        yield framed[0][0], line("at-night.say.story.framed", player=framed[0][1])
    elif unaided := [pair for pair in jailed if pair[1] not in blamed]:
        yield unaided[0][0], line("at-night.say.story.jailed", player=unaided[0][1])
    if misses:
        yield misses[0][0] + 0.5, line("at-night.say.story.missed", player=misses[0][1])
    yield from _small_episodes(state)


def _small_episodes(state: State) -> Iterator[tuple[float, Line]]:
    """A short game has little else to tell."""
    thief, last, first = state.thief, state.round, state.history[0]
    if not any(record.robbed for record in state.history):
        yield last + 0.5, Line("at-night.say.story.no_loot")
    if (blamed := first.votes.get(thief)) and blamed != first.voted_out:
        yield 0, line("at-night.say.story.first_vote", player=blamed)
    wise = {thief}
    for record in state.history:
        wise.update(record.suspicious, voters_for(record.votes, thief, state.players))
    if fooled := tuple(voter for voter in state.this_round.votes if voter not in wise):
        yield last, line("at-night.say.story.fooled", players=fooled)
