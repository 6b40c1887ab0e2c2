"""The closing story, told before the scores. It gives away secrets, but no score."""

from engine.games.egghunt import tableaus
from engine.games.egghunt.state import State
from engine.rules.events import Outbox
from engine.rules.finale import Highlight, tell_the_best
from engine.rules.phases import Sky
from engine.rules.tableau import Arrow, Deed, Tableau

# The kinds of episode that `Context.remember` keeps, the most telling first.
_EPISODES = ("saved", "golden_stolen", "poisoned", "mimicked", "defused", "foiled", "too_tough", "stolen")
EPISODES_TOLD = 2


def tell(state: State, out: Outbox) -> None:
    if len(state.alive) == 1:
        out.say("egghunt.say.end.survivor", player=state.alive[0])
    elif not state.alive:
        out.say("egghunt.say.end.nobody")
    else:
        out.say("egghunt.say.end.duel" if state.is_duel else "egghunt.say.end.stalled")
    out.say("egghunt.say.story.opening", golden=_dealt(state, "golden"), possessed=_dealt(state, "possessed"))
    out.show(tableaus.at_the_deal({kind: _dealt(state, kind) for kind in ("golden", "possessed")}))
    episodes = [
        Highlight(-_EPISODES.index(kind), told, state.episode_tableaus.get(kind))
        for kind, told in state.episodes.items()
    ]
    tell_the_best(episodes, EPISODES_TOLD, out)
    if state.night_kills:
        killer = max(state.night_kills, key=lambda player: len(state.night_kills[player]))
        out.say("egghunt.say.story.killer", player=killer, players=tuple(state.night_kills[killer]))
        blows = tuple(Arrow(killer, victim, Deed.HARM) for victim in state.night_kills[killer])
        out.show(Tableau(lit=(killer, *state.night_kills[killer]), arrows=blows, sky=Sky.NIGHT))
    # A quiet game has little else to tell.
    missing = 2 - min(len(episodes), EPISODES_TOLD) - bool(state.night_kills)
    if missing > 1 and state.alive:
        out.say("egghunt.say.story.survivors", count=len(state.alive))
    if missing > 0 and state.round:
        out.say("egghunt.say.story.length", count=state.round)
    _tell_of_the_gold(state, out)


def _tell_of_the_gold(state: State, out: Outbox) -> None:
    """If the last player died holding it, it is nobody's, and the story leaves it out."""
    owner, gold = next((pair for pair in state.owned_eggs() if pair[1].kind == "golden"), (None, None))
    if not owner:
        out.say("egghunt.say.story.golden_in_pieces")
    elif gold in state.scoring_eggs(owner):
        key = "golden_at_home" if owner == _dealt(state, "golden") else "golden_moved"
        out.say(f"egghunt.say.story.{key}", player=owner)
        out.show(Tableau(lit=(owner,), cards=(tableaus.face(owner, "golden"),)))


def _dealt(state: State, kind: str) -> str:
    return next(player for player, nest in state.nests.items() if nest.dealt == kind)
