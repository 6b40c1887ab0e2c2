"""Survives the first attack by the pack that would kill them, and is not told."""

from engine.games.werewolf.effects import Attack, Effects
from engine.games.werewolf.highlights import Drama, highlight
from engine.games.werewolf.role import Role

_WOUNDED = "wounded"


def _survive_once(effects: Effects, attack: Attack) -> bool:
    elder, marks = attack.target, effects.state.hands[attack.target].marks
    if not attack.by_pack or _WOUNDED in marks:
        return False
    marks[_WOUNDED] = ""
    effects.out.record("werewolf.recap.too_tough", player=elder)
    highlight(effects.state, Drama.NOTABLE, "werewolf.say.story.too_tough", player=elder)
    return True


ROLE = Role(id="elder", survives=_survive_once)
