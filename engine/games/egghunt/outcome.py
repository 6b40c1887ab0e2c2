"""The end of the game, and the scores."""

from engine.games.egghunt import announcements, story
from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import State
from engine.games.egghunt.words import words
from engine.rules.events import Moment
from engine.rules.results import Ending, Reveal

# So many whole rounds in a row without a death end the game.
STALL_ROUNDS = 3


def last_chance(state: State) -> bool:
    """Whether the game ends with this round, unless somebody dies."""
    return state.round - state.last_death_round >= STALL_ROUNDS


def tell_story(context: Context) -> None:
    """The story, the scores and the winners each come in a step of their own, so no screen is ahead."""
    state = context.state
    _stop_play(context)
    if len(state.alive) == 1:
        context.out.say("egghunt.say.end.survivor", player=state.alive[0])
    elif not state.alive:
        context.out.say("egghunt.say.end.nobody")
    else:
        context.out.say("egghunt.say.end.duel" if state.is_duel else "egghunt.say.end.stalled")
    story.tell(context)


def announce_scores(context: Context) -> None:
    """Says the scores from last place up, but not the best."""
    state = context.state
    state.stage = "scores"
    for place, points in enumerate(sorted(set(map(state.score, state.stayers())))[:-1]):
        key = "egghunt.say.score" if place else "egghunt.say.last_place"
        context.out.say(key, players=_scoring(state, points), points=points)


def declare_winners(context: Context) -> None:
    state = context.state
    if not state.stayers():
        state.ending = Ending((), words("no_winner"), _ranking(state), state.first_out)
        return
    best = max(map(state.score, state.stayers()))
    winners = _scoring(state, best)
    result = "win" if len(winners) == 1 else "shared_win"
    state.ending = Ending(
        winners, words(result, players=winners, points=best), _ranking(state), state.first_out
    )
    context.out.mark(Moment.RESULT, f"egghunt.say.{result}", cue="win-egghunt", players=winners, points=best)


def end_early(context: Context) -> tuple[Reveal, ...]:
    if not context.state.is_decided:
        _stop_play(context)
    return _ranking(context.state)


def _stop_play(context: Context) -> None:
    state = context.state
    announcements.finish(context)
    for owner, egg in state.owned_eggs():
        if egg in state.scoring_eggs(owner):
            context.trace(egg, "scored", player=owner, points=egg.points)
    state.start_phase("story")


def _scoring(state: State, points: int) -> tuple[str, ...]:
    return tuple(player for player in state.stayers() if state.score(player) == points)


def _ranking(state: State) -> tuple[Reveal, ...]:
    """The highest score comes first, and those who left come last."""
    ranked = sorted(state.players, key=lambda player: (player in state.left, -state.score(player)))
    return tuple(_reveal(state, player) for player in ranked)


def _reveal(state: State, player: str) -> Reveal:
    eggs = sorted(state.scoring_eggs(player), key=lambda egg: egg.points, reverse=True)
    if not eggs:
        return Reveal(player, "empty", words("reveal.nothing"))
    listed = tuple(words("reveal.egg", egg=egg.kind, points=egg.points) for egg in eggs)
    return Reveal(player, eggs[0].kind, words("reveal.eggs", points=state.score(player), eggs=listed))
