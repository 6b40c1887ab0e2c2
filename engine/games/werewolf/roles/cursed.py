"""When the pack's attack would kill them, they become a werewolf instead, and are told as the night ends.

If something else kills them that night, they die as they were dealt.
"""

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import become, violent_nights
from engine.games.werewolf.roles import werewolf
from engine.games.werewolf.state import State
from engine.rules.events import Outbox

_BITTEN = "bitten"


def _be_bitten(state: State, cursed: str, out: Outbox) -> None:
    state.hands[cursed].marks[_BITTEN] = ""


def _turn(state: State, cursed: str, out: Outbox) -> None:
    """It waits for all the night's effects, so that visions are of how things stood at dusk."""
    hand = state.hands[cursed]
    if _BITTEN in hand.marks and cursed not in state.dying and hand.lover not in state.dying:
        become(state, cursed, werewolf.ROLE, out)
        highlight(state, Drama.ESSENTIAL, "werewolf.say.story.cursed", player=cursed, round=state.round)


ROLE = Role(
    id="cursed",
    becomes=werewolf.ROLE,
    survives=lambda state, attack: attack.by_pack,
    on_surviving=_be_bitten,
    brings_news=True,
    nights_of_news=violent_nights,
    on_dawn=_turn,
    # A stored game may stand between the bite and the burial.
    after_deaths=_turn,
)
