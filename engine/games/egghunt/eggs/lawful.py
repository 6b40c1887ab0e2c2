"""The Lawful Egg learns whether a held egg is Golden, dishonest or honest."""

from engine.games.egghunt.facts import Checked
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.words import Note, note


def _judge(context: Context, action: Action) -> Note:
    kind = context.held_kind(action.target)
    if not kind:
        return note("empty_hand", target=action.target)
    return note("honesty", Checked(action.target, kind.honesty), target=action.target, honesty=kind.honesty)


JUDGE = Ability(id="judge", act=_judge)

KIND = Kind(id="lawful", points=2, abilities=(JUDGE,), uses=3, limit=2, passes="choice", group="learner")
