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
    if missing > 1:
        out.say("egghunt.say.story.survivors", count=len(state.alive))
    if missing > 0:
        out.say("egghunt.say.story.length", count=max(1, state.round))
    owner = next((player for player, egg in state.owned_eggs() if egg.kind == "golden"), None)
    if not owner:
        out.say("egghunt.say.story.golden_in_pieces")
    elif owner == _dealt(state, "golden"):
        out.say("egghunt.say.story.golden_at_home", player=owner)
    else:
        out.say("egghunt.say.story.golden_moved", player=owner)


def _dealt(state: State, kind: str) -> str:
    return next(player for player, nest in state.nests.items() if nest.dealt == kind)
