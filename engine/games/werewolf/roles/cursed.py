"""When the pack's attack would kill them, they become a werewolf instead, and are told at dawn.

If something else kills them that night, they die as they were dealt.
"""

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import become
from engine.games.werewolf.roles import werewolf
from engine.games.werewolf.state import State
from engine.rules.events import Outbox

_BITTEN = "bitten"


def _be_bitten(state: State, cursed: str, out: Outbox) -> None:
    state.hands[cursed].marks[_BITTEN] = ""


def _turn(state: State, cursed: str, out: Outbox) -> None:
    """It waits for the queue of deaths, so that the night's visions are of how things stood at dusk."""
    if _BITTEN in state.hands[cursed].marks:
        become(state, cursed, werewolf.ROLE, out)
        highlight(state, Drama.ESSENTIAL, "werewolf.say.story.cursed", player=cursed, round=state.round)


ROLE = Role(
    id="cursed",
    becomes=werewolf.ROLE,
    survives=lambda state, attack: attack.by_pack,
    on_surviving=_be_bitten,
    after_deaths=_turn,
)
