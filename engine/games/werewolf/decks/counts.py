"""Werewolf's cards, and what a deck of them needs to be playable."""

from engine.games.werewolf.roles import FILLER, ROLES
from engine.games.werewolf.state import VILLAGE
from engine.rules.cards import Cards, Counts
from engine.rules.refusals import Refusal

_PACK = [role.id for role in ROLES.values() if role.in_pack]


def pack_size(counts: Counts) -> int:
    size = 0
    for role in _PACK:
        size += counts.get(role, 0)
    return size


def _objection(counts: Counts, head_count: int) -> Refusal | None:
    pack = pack_size(counts)
    if not pack:
        return Refusal("werewolf.refuse.no_werewolf")
    if 2 * pack >= head_count:
        return Refusal("werewolf.refuse.already_won", werewolves=pack, needed=2 * pack + 1)
    is_full = sum(counts.values()) == head_count
    if is_full and not any(count and ROLES[role].team == VILLAGE for role, count in counts.items()):
        return Refusal("werewolf.refuse.no_village")
    return None


CARDS = Cards(game="werewolf", roles=ROLES, filler=FILLER.id, objection=_objection)
