"""Is in the pack. Each night also blocks a player, never the same twice running."""

from collections.abc import Sequence

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Power, Role, When
from engine.games.werewolf.role_kit.verbs import unlike_last_night
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import VILLAGE, WEREWOLVES


def _hex(effects: Effects, hexer: str, target: str) -> None:
    state, hand = effects.state, effects.state.hands[target]

    def boast() -> None:
        """Only of a spell that by itself cost the village a night's work."""
        if target in effects.kept_home and effects.blocked[target] == 1 and hand.team == VILLAGE:
            highlight(
                state, Drama.PLAIN, "werewolf.say.story.hexed", player=hexer, target=target, role=hand.role
            )

    effects.blocked[target] += 1
    effects.out.record("werewolf.recap.hexed", player=hexer, target=target)
    effects.afterwards.append(boast)


def _plan(mind: Mind, targets: Sequence[str]) -> str:
    """A seer who has spoken sees nothing more."""
    targets = mind.without_friends(targets)
    return next((seer for seer in mind.believed_seers if seer in targets), None) or mind.rng.choice(targets)


def _has_someone_to_block(roles: Sequence[Role], settings: Settings) -> bool:
    return any(power.when > When.BLOCK for role in roles if role.team != WEREWOLVES for power in role.powers)


HEX = Power(
    id="hex",
    when=When.BLOCK,
    effect=_hex,
    targets=lambda state, hexer: unlike_last_night(state, hexer, "hex", state.others(hexer)),
    plan=_plan,
)

ROLE = Role(id="hexer", team=WEREWOLVES, in_pack=True, matters=_has_someone_to_block, powers=(HEX,))
