"""Is in the pack, but does not look like a werewolf."""

from engine.games.werewolf.role import LOOKS_INNOCENT, Role
from engine.games.werewolf.state import WEREWOLVES

ROLE = Role(id="alpha", team=WEREWOLVES, in_pack=True, marks=(LOOKS_INNOCENT,))
