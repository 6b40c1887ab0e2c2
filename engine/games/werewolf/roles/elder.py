"""Survives the first attack by the pack that would kill them, and is not told."""

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Attack
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import State
from engine.rules.events import Outbox

_WOUNDED = "wounded"


def _is_tough_enough(state: State, attack: Attack) -> bool:
    return attack.by_pack and _WOUNDED not in state.hands[attack.target].marks


def _be_wounded(state: State, elder: str, out: Outbox) -> None:
    state.hands[elder].marks[_WOUNDED] = ""
    out.record("werewolf.recap.too_tough", player=elder)
    highlight(state, Drama.NOTABLE, "werewolf.say.story.too_tough", player=elder)


ROLE = Role(id="elder", survives=_is_tough_enough, on_surviving=_be_wounded)
