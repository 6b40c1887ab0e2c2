"""Is in the pack, but does not look like a werewolf."""

from engine.games.werewolf.role_kit.role import LOOKS_INNOCENT, Role, beside_a_seer
from engine.games.werewolf.state import WEREWOLVES

ROLE = Role(id="alpha", team=WEREWOLVES, in_pack=True, marks=(LOOKS_INNOCENT,), matters=beside_a_seer)
