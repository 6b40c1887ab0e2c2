"""Plays the night's picks out, in the order of the roles. No choice depends on an earlier swap."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.games.changelings.role import CENTRE, Effect, Layout, Role, Way
from engine.games.changelings.roles import ROLES
from engine.games.changelings.state import State
from engine.rules.chance import chance
from engine.rules.tableau import Place

_ORDER = {role: place for place, role in enumerate(ROLES)}


class Deed(Struct, frozen=True):
    """One player's night, which is all that they learn in it."""

    player: str
    role: str
    met: tuple[str, ...] = ()
    # Each place that they looked at, with the card that lay there then.
    seen: tuple[tuple[Place, str], ...] = ()
    swap: tuple[Place, Place] | None = None


class Night(Struct, frozen=True):
    # By player, in the order in which they acted.
    deeds: dict[str, Deed]
    at_dawn: Layout


def settle(state: State) -> Night:
    """Before dawn, it is how things stand after the picks so far."""
    return play_out(state.players, state.dealt, state.picks)


def play_out(players: Sequence[str], dealt: Layout, picks: Mapping[str, tuple[Place, ...]]) -> Night:
    cards, deeds = dict(dealt), {}
    for player in sorted(players, key=lambda player: _ORDER[dealt[player]]):
        role, picked = ROLES[dealt[player]], picks.get(player, ())
        if not role.seconds:
            continue
        effect = role.effect(player, picked) if picked or not role.ways else Effect()
        seen = tuple((place, cards[place]) for place in effect.looks)
        deeds[player] = Deed(player, role.id, met_by(player, players, dealt), seen, effect.swap)
        if effect.swap:
            one, other = effect.swap
            cards[one], cards[other] = cards[other], cards[one]
    return Night(deeds, cards)


def met_by(player: str, players: Sequence[str], dealt: Layout) -> tuple[str, ...]:
    meets = ROLES[dealt[player]].meets
    return tuple(other for other in players if dealt[other] == meets and other != player) if meets else ()


def ways_of(state: State, player: str) -> tuple[Way, ...]:
    return () if met_by(player, state.players, state.dealt) else state.role_of(player).ways


def places_for(way: Way, player: str | None, players: Sequence[str]) -> tuple[Place, ...]:
    return CENTRE if way.in_centre else tuple(other for other in players if other != player)


def draw_missing_picks(state: State, role: Role) -> None:
    """For those who cannot pass, even if they have left the table."""
    for player in state.dealt_as(role.id) if role.must_act else ():
        if not state.picks.get(player):
            way = role.ways[0]
            places = places_for(way, player, state.players)
            state.picks[player] = tuple(chance(state.seed, "drawn", role.id).sample(places, way.count))
