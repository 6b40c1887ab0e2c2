"""Is dealt a target from the village, and wins if that player is condemned while the executioner lives.

The game goes on. If the target dies otherwise, or leaves, the executioner becomes a tanner.
"""

from engine.games.werewolf.bots.suspicion import BELIEVED
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import become
from engine.games.werewolf.roles import tanner
from engine.games.werewolf.state import VILLAGE, State
from engine.rules.chance import chance
from engine.rules.events import Outbox

_TARGET = "target"


def _draw_a_target(state: State, executioner: str) -> None:
    village = [player for player, hand in state.hands.items() if hand.team == VILLAGE]
    state.hands[executioner].marks[_TARGET] = chance(state.seed, "executioner").choice(village)


def _target(state: State, executioner: str) -> list[str]:
    marks = state.hands[executioner].marks
    return [marks[_TARGET]] if _TARGET in marks else []


def _win_if_target_condemned(state: State, executioner: str, out: Outbox) -> None:
    hand = state.hands[executioner]
    for target in _target(state, executioner):
        if state.day.condemned == target and not hand.has_won:
            hand.has_won = True
            out.record("werewolf.recap.goal_met", player=executioner, role=ROLE.id)
            highlight(
                state, Drama.ESSENTIAL, "werewolf.say.story.executioner", player=executioner, target=target
            )


def _lose_heart(state: State, executioner: str, out: Outbox) -> None:
    has_target = any(target in state.alive for target in _target(state, executioner))
    if not has_target and not state.hands[executioner].has_won:
        become(state, executioner, tanner.ROLE, out)


ROLE = Role(
    id="executioner",
    team="executioner",
    becomes=tanner.ROLE,
    knows=_target,
    on_deal=_draw_a_target,
    on_verdict=_win_if_target_condemned,
    after_deaths=_lose_heart,
    leanings=lambda mind: dict.fromkeys(mind.card.named, BELIEVED),
    bluffs=0.3,
)
