"""Turns the night's picks into effects, in the order of `When`."""

from typing import NamedTuple

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.night import pack
from engine.games.werewolf.role_kit.effects import Effects
from engine.games.werewolf.role_kit.role import Power, When
from engine.games.werewolf.role_kit.verbs import send_news
from engine.games.werewolf.roles import ROLES, role_of
from engine.games.werewolf.state import State
from engine.rules.events import Outbox


class _Action(NamedTuple):
    power: Power
    player: str
    target: str


def settle(state: State, out: Outbox) -> None:
    """Those who are killed are left in `state.dying`."""
    if state.tonight.victims is None:
        pack.choose_victims(state, out)
    effects, actions = Effects(state, out, role_of), _actions(state)
    # Binds come before the blocks, and a block cannot be blocked.
    _take(effects, [action for action in actions if action.power.when <= When.BLOCK])
    allowed = _keep_the_blocked_home(effects, actions)
    _note_visits(effects, allowed)
    _take(effects, [action for action in allowed if When.BLOCK < action.power.when < When.PACK_ATTACK])
    pack.attack(effects)
    _take(effects, [action for action in allowed if When.PACK_ATTACK < action.power.when < When.LEARN])
    for tell in effects.afterwards:
        tell()
    _take(effects, [action for action in allowed if action.power.when is When.LEARN])
    for player in filter(state.tonight.suspects.__contains__, state.players):
        out.record("werewolf.recap.suspect", player=player, target=state.tonight.suspects[player])


def _actions(state: State) -> list[_Action]:
    """Picks by a leaver, of a leaver or of nobody come to nothing."""
    present, picks = state.present(), state.tonight.picks
    actions = [
        _Action(power, player, target)
        for player in present
        if player in picks
        for power in pack.POWERS + ROLES[state.hands[player].role].powers
        if (target := picks[player].get(power.id)) and target in present
    ]
    return sorted(actions, key=lambda action: action.power.when)


def _keep_the_blocked_home(effects: Effects, actions: list[_Action]) -> list[_Action]:
    """Returns the actions that go ahead."""
    stopped = [a for a in actions if a.player in effects.blocked and a.power.when > When.BLOCK]
    for player in dict.fromkeys(action.player for action in stopped):
        effects.kept_home.add(player)
        send_news(effects.state, player, effects.out, "werewolf.note.kept_home")
        effects.out.record("werewolf.recap.kept_home", player=player)
    return [action for action in actions if action not in stopped]


def _note_visits(effects: Effects, actions: list[_Action]) -> None:
    victims = effects.state.tonight.victims or ()
    for power, player, target in actions:
        if power.when is not When.PACK_ATTACK or target in victims:
            effects.visits.setdefault(player, []).append(target)


def _take(effects: Effects, actions: list[_Action]) -> None:
    state = effects.state
    for power, player, target in actions:
        if power.effect:
            power.effect(effects, player, target)
        if power.reveals and traits(state.deck).has_blocker:
            finding = power.reveals(state, player, target)
            send_news(state, player, effects.out, finding.line.key, finding.fact, **finding.line.values)
