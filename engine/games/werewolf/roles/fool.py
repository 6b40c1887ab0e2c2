"""Is dealt a seer's card, and believes it. Each vision is a coin toss, the same for the same target.

In a narrated night the two are called as "first seer" and "second seer". Their cards say which.
"""

from msgspec.structs import replace

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.facts import Vision
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.roles import seer
from engine.games.werewolf.state import State
from engine.rules.chance import chance


def _vision(state: State, fool: str, target: str) -> Vision:
    return Vision(fool, target, chance(state.seed, "fool", target).random() < 0.5)


def _record(effects: Effects, fool: str, target: str) -> None:
    state, is_werewolf = effects.state, _vision(effects.state, fool, target).is_werewolf
    key = "werewolf.recap.imagined_werewolf" if is_werewolf else "werewolf.recap.imagined_innocent"
    effects.out.record(key, player=fool, target=target)
    highlight(state, Drama.GREAT, "werewolf.say.story.fool", player=fool)


def _draw_the_order(state: State, fool: str) -> None:
    """The calls keep their places in the night, and it is drawn who answers which."""
    state.call_names = {seer.ROLE.id: "first-seer", ROLE.id: "second-seer"}
    calls = list(state.call_names)
    chance(state.seed, "order of the seers").shuffle(calls)
    for player, call in zip((fool, *state.holders(seer.ROLE.id)), calls, strict=True):
        state.hands[player].call = call


SEE = replace(seer.SEE, effect=_record, reveals=lambda *given: seer.finding(_vision(*given)))

ROLE = Role(id="fool", needs=seer.ROLE.id, disguise=seer.ROLE, powers=(SEE,), on_deal=_draw_the_order)
