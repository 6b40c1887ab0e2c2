"""Is in the pack."""

from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import WEREWOLVES


def _pack_size(settings: Settings, head_count: int) -> int:
    """By default, the count that is nearest to even odds."""
    if settings.werewolves is not None:
        return settings.werewolves
    return 1 + sum(head_count >= threshold for threshold in (8, 16))


ROLE = Role(id="werewolf", team=WEREWOLVES, in_pack=True, counts=range(21), classic=_pack_size)
