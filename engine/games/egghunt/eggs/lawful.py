"""The Lawful Egg learns whether a held egg is Golden, dishonest or honest."""

from engine.games.egghunt.kind import Ability, Action, Host, Kind
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _judge(host: Host, action: Action) -> Line:
    kind = host.held_kind(action.target)
    if not kind:
        return words("note.empty_hand", target=action.target)
    return words("note.honesty", target=action.target, honesty=kind.honesty)


JUDGE = Ability(id="judge", act=_judge)

KIND = Kind(id="lawful", points=2, abilities=(JUDGE,), uses=3, limit=2, passes="choice", group="learner")
