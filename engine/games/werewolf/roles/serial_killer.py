"""Attacks each night, and survives the pack's attack. Wins alone when alive with at most one other.

Neither team can win while a serial killer lives.
"""

from collections.abc import Sequence

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Attack, Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import attackable, violent_nights
from engine.games.werewolf.state import State
from engine.rules.events import Outbox

# At a smaller table, two deaths a night end the game before it has begun.
LEAST_FOR_CHAOS = 8


def _stab(effects: Effects, killer: str, target: str) -> None:
    effects.out.tell([killer], "werewolf.note.struck", target=target)
    effects.out.record("werewolf.recap.stabbed", player=killer, target=target)
    for victim in effects.attack(Attack(target, "serial-killer")):
        highlight(effects.state, Drama.GREAT, "werewolf.say.story.stabbed", player=killer, target=victim)


def _fight_off_the_pack(state: State, killer: str, out: Outbox) -> None:
    out.record("werewolf.recap.fought_off", player=killer)


def _plan(mind: Mind, targets: Sequence[str]) -> str:
    """Suspects draw the village's votes, so it leaves them alive."""
    return mind.likely_victim(mind.without_friends(targets))


STAB = Power(
    id="stab", when=When.LONE_ATTACK, effect=_stab, targets=attackable, nights=violent_nights, plan=_plan
)

ROLE = Role(
    id="serial-killer",
    team="serial-killer",
    suits_chaos=lambda settings, head_count: head_count >= LEAST_FOR_CHAOS,
    kills=True,
    first_night_kills=1,
    powers=(STAB,),
    survives=lambda state, attack: attack.by_pack,
    on_surviving=_fight_off_the_pack,
    wins_alone=lambda state, killer: len(state.alive) <= 2,
    prolongs_game=True,
)
