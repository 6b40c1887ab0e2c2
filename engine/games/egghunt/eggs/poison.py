"""The Poison Egg poisons or cures, once a day."""

from engine.games.egghunt.effects import cure, poison
from engine.games.egghunt.kind import Ability, Action, Context, Kind
from engine.games.egghunt.state import Egg, State
from engine.games.egghunt.words import words
from engine.wording.lines import Line


def _give_antidote(context: Context, action: Action) -> None:
    cure(context, action.target)


def _unused_today(state: State, player: str, egg: Egg) -> bool:
    return egg.last_used_round < state.round


def _why_idle(state: State, player: str, egg: Egg) -> Line | None:
    return (
        words("fact.used_today") if state.stage == "day" and not _unused_today(state, player, egg) else None
    )


def _note_day(context: Context, player: str, egg: Egg) -> None:
    egg.last_used_round = context.state.round


POISON = Ability(id="poison", when="day", act=poison)
ANTIDOTE = Ability(id="antidote", when="day", aim="anyone", act=_give_antidote)

KIND = Kind(
    id="poison",
    points=2,
    abilities=(POISON, ANTIDOTE),
    uses=2,
    limit=2,
    passes="random",
    group="killer",
    honesty="dishonest",
    usable=_unused_today,
    why_idle=_why_idle,
    on_use=_note_day,
)
