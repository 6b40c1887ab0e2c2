"""Is not in the pack, and does not know it. Each night learns whether a player is a true seer."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.bots.suspicion import BELIEVED
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Finding, Power, Role, When, beside_a_seer
from engine.games.werewolf.roles import seer
from engine.games.werewolf.state import WEREWOLVES, State
from engine.wording.lines import line


class Sensed(Struct, frozen=True, tag=True):
    target: str
    is_seer: bool


def _sense(state: State, sorcerer: str, target: str) -> Finding:
    is_seer = state.hands[target].role == seer.ROLE.id
    key = "werewolf.note.sensed_seer" if is_seer else "werewolf.note.sensed_nothing"
    return Finding(line(key, target=target), Sensed(target, is_seer))


def _record(effects: Effects, sorcerer: str, target: str) -> None:
    if effects.state.hands[target].role == seer.ROLE.id:
        effects.out.record("werewolf.recap.sensed_seer", player=sorcerer, target=target)
        highlight(effects.state, Drama.NOTABLE, "werewolf.say.story.sensed", player=sorcerer, target=target)
    else:
        effects.out.record("werewolf.recap.sensed_nothing", player=sorcerer, target=target)


def _plan(mind: Mind, targets: Sequence[str]) -> str:
    tried = {sensed.target for _, sensed in mind.noted(Sensed)}
    return mind.rng.choice([target for target in targets if target not in tried] or targets)


def _leanings(mind: Mind) -> dict[str, float]:
    """It votes against the seer, and for whomever the seer accuses."""
    seers = [sensed.target for _, sensed in mind.noted(Sensed) if sensed.is_seer]
    accused = {player: -2 * BELIEVED for claim in mind.record.claims.values() for player in claim.accused}
    return accused | dict.fromkeys(seers, 3 * BELIEVED)


SENSE = Power(id="sense", when=When.LEARN, effect=_record, reveals=_sense, plan=_plan)

ROLE = Role(
    id="sorcerer",
    team=WEREWOLVES,
    matters=beside_a_seer,
    powers=(SENSE,),
    facts=(Sensed,),
    leanings=_leanings,
)
