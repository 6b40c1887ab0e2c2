"""Chaos draws decks at random from all the roles, and deals the first that is sound and fair."""

from bisect import bisect
from collections.abc import Iterator
from operator import attrgetter
from random import Random

from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.odds import scales
from engine.games.werewolf.decks.soundness import can_end_before_day, is_sound
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.roles import FILLER, PLAIN_WOLF, ROLES
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import VILLAGE, camp_of
from engine.rules.cards import Counts
from engine.rules.deck_builder import first_fair

# Narrower than the lobby's idea of fair, to leave room for the model's own error.
MARGIN = 0.03
MOST_DRAWS = 400
# The least and the most of the cards outside the pack that have a power.
SPECIAL_SHARE = (0.45, 0.85)
# The chance that a place in the pack goes to a wolf with a power, and that the deck has someone with visions.
SPECIAL_WOLF, VISIONS = 0.5, 0.75
# Outside the pack and the village, each camp gets at most one card, and one more for so many players.
PLAYERS_FOR_AN_OUTSIDER = 12
_PLAIN = (FILLER.id, PLAIN_WOLF.id)
# For each role, those of its camp that are outside the pack.
_OUTSIDERS = {
    role.id: [r for r in ROLES.values() if camp_of(r.team) == camp_of(role.team) and not r.in_pack]
    for role in ROLES.values()
}


def draw_fair_deck(settings: Settings, head_count: int, rng: Random) -> Counts:
    """If no draw is fair, which can happen at the smallest tables, it is the nearest."""
    village_share = scales(head_count, settings)
    return first_fair(
        _candidates(settings, head_count, rng),
        lambda counts: abs(village_share(counts) - 0.5),
        MARGIN,
        lambda counts: is_sound(counts, head_count, settings),
    )


def _candidates(settings: Settings, head_count: int, rng: Random) -> Iterator[Counts]:
    """The first are built round one role, or the roles that few sound decks can hold would never be seen."""
    eligible = _eligible(settings, head_count)
    wanted = rng.choice(eligible)
    for star in (wanted, None) if wanted.matters(eligible, settings) else (None,):
        for _ in range(MOST_DRAWS):
            counts = _draw(list(eligible), settings, head_count, rng, SPECIAL_SHARE, star)
            if star is None or star.id in counts:
                yield counts


def _eligible(settings: Settings, head_count: int) -> list[Role]:
    return [r for r in ROLES.values() if r.id not in _PLAIN and r.suits_chaos(settings, head_count)]


def draw_deck(
    settings: Settings, head_count: int, rng: Random, share: tuple[float, float] = SPECIAL_SHARE
) -> Counts:
    """A playable deck, which may be neither sound nor fair."""
    return _draw(_eligible(settings, head_count), settings, head_count, rng, share, None)


def _draw(
    roles: list[Role],
    settings: Settings,
    head_count: int,
    rng: Random,
    share: tuple[float, float],
    star: Role | None,
) -> Counts:
    """A star is the first to be given a place, and no card joins it that could end the game by dawn."""
    while True:
        rng.shuffle(roles)
        if star:
            roles = [star, *[role for role in roles if role is not star]]
        counts = _draw_pack([role for role in roles if role.in_pack], head_count, rng)
        pack = sum(counts.values())
        room = round((head_count - pack) * rng.uniform(*share))
        others = [role for role in roles if not role.in_pack]
        if rng.random() < VISIONS:
            others.sort(key=attrgetter("has_visions"), reverse=True)
        for role in others:
            if not room:
                break
            if room >= role.counts[1] and _belongs(role, counts, head_count):
                count = counts[role.id] = rng.choice(role.counts[1 : bisect(role.counts, room)])
                is_risky = star and (role.first_night_kills or role.becomes or role.wins_alone)
                if is_risky and can_end_before_day(counts, head_count, settings):
                    del counts[role.id]
                else:
                    room -= count
        if not CARDS.refusal_of(counts, head_count):
            return counts


def _draw_pack(wolves: list[Role], head_count: int, rng: Random) -> Counts:
    size = rng.randint(max(1, head_count // 8), max(1, head_count // 3))
    special = wolves[: sum(rng.random() < SPECIAL_WOLF for _ in range(size))]
    return {PLAIN_WOLF.id: size - len(special)} | {role.id: 1 for role in special}


def _belongs(role: Role, counts: Counts, head_count: int) -> bool:
    if role.needs and role.needs not in counts:
        return False
    if role.team == VILLAGE:
        return True
    outsiders = [other for other in _OUTSIDERS[role.id] if other.id in counts]
    # Two who can each take the game for themselves would leave the two teams too few games.
    if role.wins_alone and any(other.wins_alone for other in outsiders):
        return False
    return len(outsiders) <= head_count // PLAYERS_FOR_AN_OUTSIDER
