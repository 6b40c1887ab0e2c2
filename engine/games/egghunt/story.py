"""The closing story, told before the scores. It gives away secrets, but no score."""

from engine.games.egghunt.kind import Context
from engine.games.egghunt.state import State

# The kinds of episode that `Context.remember` keeps, the most telling first.
_EPISODES = ("saved", "golden_stolen", "poisoned", "mimicked", "defused", "foiled", "too_tough", "stolen")
EPISODES_TOLD = 2


def tell(context: Context) -> None:
    state, out = context.state, context.out
    out.say("egghunt.say.story.opening", golden=_dealt(state, "golden"), possessed=_dealt(state, "possessed"))
    best = [kind for kind in _EPISODES if kind in state.episodes][:EPISODES_TOLD]
    for kind, episode in state.episodes.items():
        if kind in best:
            out.say(episode.key, None, None, **episode.values)
    if state.night_kills:
        killer = max(state.night_kills, key=lambda player: len(state.night_kills[player]))
        out.say("egghunt.say.story.killer", player=killer, players=tuple(state.night_kills[killer]))
    # A quiet game has little else to tell.
    missing = 2 - len(best) - bool(state.night_kills)
    if missing > 1 and state.alive:
        out.say("egghunt.say.story.survivors", count=len(state.alive))
    if missing > 0 and state.round:
        out.say("egghunt.say.story.length", count=state.round)
    _tell_of_the_gold(context)


def _tell_of_the_gold(context: Context) -> None:
    """If the last player died holding it, it is nobody's, and the story leaves it out."""
    state, out = context.state, context.out
    owner, gold = next((pair for pair in state.owned_eggs() if pair[1].kind == "golden"), (None, None))
    if not owner:
        out.say("egghunt.say.story.golden_in_pieces")
    elif gold in state.scoring_eggs(owner):
        key = "golden_at_home" if owner == _dealt(state, "golden") else "golden_moved"
        out.say(f"egghunt.say.story.{key}", player=owner)


def _dealt(state: State, kind: str) -> str:
    return next(player for player, nest in state.nests.items() if nest.dealt == kind)
