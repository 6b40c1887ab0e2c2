"""The end of the game, and the scores."""

from engine.games.egghunt import announcements, story, tableaus
from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import State
from engine.games.egghunt.words import words
from engine.rules.events import Moment, Outbox
from engine.rules.finale import STORY, Finale
from engine.rules.results import Reveal
from engine.wording.lines import Line

# So many whole rounds in a row without a death end the game.
STALL_ROUNDS = 3


def last_chance(state: State) -> bool:
    """Whether the game ends with this round, unless somebody dies."""
    return state.round - state.last_death_round >= STALL_ROUNDS


def tell_story(context: Context) -> None:
    """The story, the scores and the winners each come in a step of their own, so no screen is ahead."""
    _stop_play(context)
    FINALE.begin(context.state, context.out)


def announce_scores(state: State, out: Outbox) -> None:
    """Says the scores from last place up, but not the best."""
    state.enter("scores")
    for place, points in enumerate(sorted(set(map(state.score, state.stayers())))[:-1]):
        key = "egghunt.say.score" if place else "egghunt.say.last_place"
        out.say(key, players=_scoring(state, points), points=points)
        out.show(tableaus.scores_so_far(state, points))


def _headline(state: State, winners: tuple[str, ...]) -> Line:
    if not winners:
        return words("no_winner")
    return words(
        "win" if len(winners) == 1 else "shared_win", players=winners, points=state.score(winners[0])
    )


def _announce(state: State, winners: tuple[str, ...], out: Outbox) -> None:
    if winners:
        key = "egghunt.say.win" if len(winners) == 1 else "egghunt.say.shared_win"
        out.mark(Moment.RESULT, key, cue="win-egghunt", players=winners, points=state.score(winners[0]))


def end_early(context: Context) -> tuple[Reveal, ...]:
    if not context.state.is_decided:
        _stop_play(context)
        context.state.enter(STORY)
    return FINALE.reveal(context.state)


def _stop_play(context: Context) -> None:
    state = context.state
    announcements.finish(context)
    for owner, egg in state.owned_eggs():
        if egg in state.scoring_eggs(owner):
            context.trace(egg, "scored", player=owner, points=egg.points)
    state.clear_the_table()


def _scoring(state: State, points: int) -> tuple[str, ...]:
    return tuple(player for player in state.stayers() if state.score(player) == points)


def _ranking(state: State) -> list[str]:
    """The highest score comes first, and those who left come last."""
    return sorted(state.players, key=lambda player: (player in state.left, -state.score(player)))


def _reveal(state: State, player: str) -> Reveal:
    eggs = sorted(state.scoring_eggs(player), key=lambda egg: egg.points, reverse=True)
    if not eggs:
        return Reveal(player, "empty", words("reveal.nothing"))
    listed = tuple(words("reveal.egg", egg=egg.kind, points=egg.points) for egg in eggs)
    return Reveal(player, eggs[0].kind, words("reveal.eggs", points=state.score(player), eggs=listed))


FINALE = Finale[State](
    story=story.tell,
    has_won=lambda state, player: state.score(player) == max(map(state.score, state.stayers())),
    headline=_headline,
    announce=_announce,
    row=_reveal,
    ranking=_ranking,
    first_out=lambda state: state.first_out,
)
