"""Who holds a werewolf, judged from the board.

For each set of players who may have been dealt the werewolves, it supposes that the others tell the truth. It
weighs that by the number of deals that fit what they say, and then follows their swaps.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import factorial, perm

from msgspec import Struct

from engine.games.changelings.claims import IS, SAW, SWAPPED, WAS
from engine.games.changelings.role import CENTRE, VILLAGE
from engine.games.changelings.roles import ROLES, WEREWOLF
from engine.rules.board import Claim
from engine.rules.tableau import Place

# How likely it is that someone who was dealt no werewolf has lied, and how much more for each other liar.
_STRAY_LIE, _LIE_FOR_EACH_CARD = 0.01, 0.08
# A werewolf seldom owns up, but next to nobody else says so.
_OWNING_UP = 0.1
# Someone who has found a werewolf in their own hand names some other card.
_HIDING_A_NEW_CARD = 0.3
_ORDER = {role: place for place, role in enumerate(ROLES)}


class Story(Struct, frozen=True):
    """What one player says of the night."""

    player: str
    # The cards that they say were dealt, their own included.
    dealt: tuple[tuple[Place, str], ...]
    swap: tuple[str, ...] | None
    # What they say that they hold at dawn.
    holds: str | None


class World(Struct, frozen=True):
    """Who was dealt the werewolves, how likely that is, and each player's chance of holding one at dawn."""

    pack: tuple[str, ...]
    weight: float
    at_dawn: dict[Place, float]


class Belief(Struct, frozen=True):
    werewolf: dict[str, float]
    no_werewolf: float


def stories_in(claims: list[Claim]) -> tuple[Story, ...]:
    """In the order in which their tellers would have acted. An accusation is no part of a story."""
    told: dict[str, list[Claim]] = {}
    for claim in claims:
        if claim.sentence != IS or claim.picks[0] == claim.player:
            told.setdefault(claim.player, []).append(claim)
    stories = []
    for player, own in told.items():
        last = {claim.sentence: claim.picks for claim in own}
        dealt = [(player, last[WAS][0])] if WAS in last else []
        dealt += [(claim.picks[0], claim.picks[1]) for claim in own if claim.sentence == SAW]
        story = Story(player, tuple(dealt), last.get(SWAPPED), last[IS][1] if IS in last else None)
        stories.append((_ORDER[last[WAS][0]] if WAS in last else len(_ORDER), player, story))
    return tuple(story for _, _, story in sorted(stories))


@lru_cache(maxsize=16)
def worlds(
    players: tuple[str, ...], deck: tuple[tuple[str, int], ...], stories: tuple[Story, ...]
) -> list[World]:
    """Bots that have told the truth read the same board, so it is cached."""
    counts = dict(deck)
    liars = sum(count for role, count in deck if ROLES[role].team != VILLAGE and role != WEREWOLF.id)
    lie = _STRAY_LIE + _LIE_FOR_EACH_CARD * liars
    return [_world(pack, players, counts, stories, lie) for pack in _packs(players, counts[WEREWOLF.id])]


def _packs(players: tuple[str, ...], most: int) -> Iterator[tuple[str, ...]]:
    for size in range(most + 1):
        yield from combinations(players, size)


def _world(
    pack: tuple[str, ...],
    players: tuple[str, ...],
    deck: dict[str, int],
    stories: tuple[Story, ...],
    lie: float,
) -> World:
    wolf, size = WEREWOLF.id, len(players) + len(CENTRE)
    dealt, left = dict.fromkeys(pack, wolf), dict(deck)
    left[wolf] -= len(pack)
    weight, believed = float(perm(deck[wolf], len(pack))), []
    for story in stories:
        is_wolf = story.player in pack
        if is_wolf and (story.player, wolf) not in story.dealt:
            weight *= _invention(story, deck, size)
        elif ways := _lay_out(story, dealt, left):
            weight *= ways * (_OWNING_UP if is_wolf else 1)
            believed.append(story)
        else:
            weight *= lie * _invention(story, deck, size)
    unknown = [place for place in CENTRE if place not in dealt]
    # The werewolves that nobody was dealt lie in the centre, and the other cards anywhere.
    weight *= (perm(len(unknown), left[wolf]) or lie) * factorial(max(0, size - len(dealt) - left[wolf]))
    at_dawn = {place: 1.0 for place, role in dealt.items() if role == wolf}
    at_dawn |= {place: min(1, left[wolf] / len(unknown)) for place in unknown}
    for story in believed:
        if story.swap:
            one, other = story.swap
            at_dawn[one], at_dawn[other] = at_dawn.get(other, 0), at_dawn.get(one, 0)
    for story in believed:
        if story.holds and story.holds != wolf and at_dawn.get(story.player) == 1:
            weight *= _HIDING_A_NEW_CARD
    return World(pack, weight, at_dawn)


def _invention(story: Story, deck: dict[str, int], size: int) -> float:
    """How likely a liar is to have named just these cards."""
    chance = 1.0
    for _, role in story.dealt:
        chance *= deck[role] / size
    return chance


def _lay_out(story: Story, dealt: dict[Place, str], left: dict[str, int]) -> int:
    """Lays down the story's cards, and returns the number of ways to. An impossible story has none."""
    ways, laid = 1, list[Place]()
    for place, role in story.dealt:
        if dealt.get(place) == role:
            continue
        if place in dealt or not left[role] or (role == WEREWOLF.id and place not in CENTRE):
            for undone in laid:
                left[dealt.pop(undone)] += 1
            return 0
        ways *= left[role]
        left[role] -= 1
        dealt[place] = role
        laid.append(place)
    return ways


def belief_in(possible: list[World], players: tuple[str, ...]) -> Belief:
    total = sum(world.weight for world in possible)
    werewolf, no_werewolf = dict.fromkeys(players, 0.0), 0.0
    for world in possible:
        share = none = world.weight / total
        for place, chance in world.at_dawn.items():
            if chance and place in werewolf:
                werewolf[place] += share * chance
                none *= 1 - chance
        no_werewolf += none
    return Belief(werewolf, no_werewolf)
