"""The awards, and the sentences of the closing story."""

from collections.abc import Collection, Iterator

from engine.games.changelings.claims import WAS
from engine.games.changelings.end.winning import Outcome, outcome_of
from engine.games.changelings.role import VILLAGE
from engine.games.changelings.state import State
from engine.rules.ballots import award_for_most
from engine.rules.results import Award
from engine.wording.lines import Line, line

# An award that more players share is no distinction.
MOST_SHARING = 3


def _bluffs(state: State) -> dict[str, str]:
    """Those who pinned that they were dealt another card than they were, and which."""
    claimed = {claim.player: claim.picks[0] for claim in state.board.claims if claim.sentence == WAS}
    return {p: claimed[p] for p in state.players if claimed.get(p, state.dealt[p]) != state.dealt[p]}


def _turncoats(state: State, outcome: Outcome) -> list[str]:
    return [player for player, role in outcome.held.items() if role.team != state.role_of(player).team]


def awards(state: State) -> tuple[Award, ...]:
    """A player who has left earns none."""
    if state.replayed is None:
        return ()
    outcome, winners = outcome_of(state), state.ending.winners if state.ending else ()
    village = [player for player, role in outcome.held.items() if role.team == VILLAGE]
    earned = {
        "keen_nose": [player for player in village if state.ballots.get(player) in outcome.werewolves],
        "straight_face": [player for player in _bluffs(state) if player not in outcome.counts],
        "changeling": [player for player in _turncoats(state, outcome) if player in winners],
        "wolf_in_wool": [player for player in outcome.werewolves if player in winners],
    }
    earned = {name: [player for player in who if player not in state.left] for name, who in earned.items()}
    suspected = _only({p: count for p, count in outcome.counts.items() if count > 1}, state.stayers())
    return (
        *(
            _award(f"changelings.award.{name}", who)
            for name, who in earned.items()
            if 0 < len(who) <= MOST_SHARING
        ),
        *award_for_most("changelings.award.scapegoat", _only(suspected, village), state.players),
        *award_for_most("changelings.award.most_wanted", _only(suspected, outcome.werewolves), state.players),
    )


def _only(counts: dict[str, int], players: Collection[str]) -> dict[str, int]:
    return {player: count for player, count in counts.items() if player in players}


def _award(key: str, players: list[str]) -> Award:
    return Award(tuple(players), Line(f"{key}.title"), Line(f"{key}.reason"))


def story(state: State, outcome: Outcome) -> Iterator[tuple[str, Line]]:
    """One player who changed sides, and one who bluffed, each with a sentence. Werewolves come first."""

    def best(players: list[str]) -> list[str]:
        return sorted(players, key=lambda player: player not in outcome.werewolves)[:1]

    for player in best(_turncoats(state, outcome)):
        dealt, role = state.dealt[player], outcome.held[player].id
        yield player, line("changelings.say.story.turned", player=player, dealt=dealt, role=role)
    bluffs = _bluffs(state)
    for player in best(list(bluffs)):
        claimed, role = bluffs[player], state.dealt[player]
        yield player, line("changelings.say.story.bluffed", player=player, claimed=claimed, role=role)
