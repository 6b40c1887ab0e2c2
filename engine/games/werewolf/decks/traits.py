"""What the whole table can tell from the deck."""

from functools import lru_cache

from msgspec import Struct

from engine.games.werewolf.facts import Deck
from engine.games.werewolf.role_kit.role import Role, When
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import VILLAGE, WEREWOLVES, Cards


class Traits(Struct, frozen=True):
    roles: tuple[Role, ...]
    # The roles that can win outright, in the order that they are checked: one that prolongs the game is last.
    lone_winners: tuple[Role, ...]
    pack: int
    sides: tuple[str, ...]
    has_blocker: bool
    has_day_acts: bool
    brings_news: bool
    others_kill: bool
    prolongs_game: bool
    extra_attacks: int
    # The same, as much of it as bots go by.
    fact: Deck


@lru_cache(maxsize=64)
def traits(deck: Cards) -> Traits:
    roles = tuple(ROLES[role] for role in dict.fromkeys(deck))
    pack = sum(ROLES[role].in_pack for role in deck)
    sides = (side for role in roles for side in (role.team, (role.becomes or role).team, *role.sides))
    has_blocker = any(power.when is When.BLOCK for role in roles for power in role.powers)
    others_kill = any(role.kills for role in roles)
    visionaries = sum((role.disguise or role.becomes or role).has_visions for role in roles)
    return Traits(
        roles=roles,
        lone_winners=tuple(sorted((r for r in roles if r.wins_alone), key=lambda role: role.prolongs_game)),
        pack=pack,
        sides=tuple(dict.fromkeys((VILLAGE, WEREWOLVES, *sides))),
        has_blocker=has_blocker,
        has_day_acts=any(role.day_act for role in roles),
        brings_news=has_blocker or any(role.brings_news or role.becomes for role in roles),
        others_kill=others_kill,
        prolongs_game=any(role.prolongs_game for role in roles),
        extra_attacks=sum(role.extra_attacks for role in roles),
        fact=Deck(pack, visionaries, any(map(_misleads, roles)), others_kill),
    )


def _misleads(role: Role) -> bool:
    is_unseen_ally = role.team == WEREWOLVES and not role.in_pack
    return bool(role.marks or role.disguise or is_unseen_ally or (role.becomes and role.becomes.in_pack))
