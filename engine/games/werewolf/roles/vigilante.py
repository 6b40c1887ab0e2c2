"""Has one attack, from the second night. If it kills a member of the village, the vigilante dies too."""

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Attack, Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.state import VILLAGE


def _strike(effects: Effects, vigilante: str, target: str) -> None:
    state = effects.state
    state.hands[vigilante].spend(STRIKE.id)
    effects.out.tell([vigilante], "werewolf.note.struck", target=target)
    effects.out.record("werewolf.recap.struck", player=vigilante, target=target)
    for victim in effects.attack(Attack(target, "vigilante")):
        if state.hands[victim].team == VILLAGE:
            effects.kill(vigilante, "remorse")
        role = state.hands[victim].role
        highlight(state, Drama.GREAT, "werewolf.say.story.struck", player=vigilante, target=victim, role=role)


STRIKE = Power(
    id="strike",
    when=When.VILLAGE_ATTACK,
    effect=_strike,
    nights=lambda state: state.round > 1,
    charges=1,
    plan=Mind.sure_suspect,
)

ROLE = Role(id="vigilante", kills=True, powers=(STRIKE,))
