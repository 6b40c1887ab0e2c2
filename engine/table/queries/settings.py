"""Which settings a menu offers. One that has no effect is not offered, and is not kept for later."""

from collections.abc import Mapping

from engine.games import checked_settings
from engine.rules.game import AnyGame
from engine.rules.options import Option, Setting
from engine.table.queries import lobby, sharing
from engine.table.state.table import Table


def head_count(table: Table) -> int:
    """While guests are still arriving, settings are made for the nearest table that can play."""
    sizes = table.game.sizes
    return min(max(len(lobby.players(table)), sizes[0]), sizes[-1])


def offered(table: Table) -> list[Option]:
    seats, chosen = {seat.id for seat in lobby.players(table)}, lobby.settings(table)
    eyes_shut = table.game.traits.eyes_shut
    overruled = (eyes_shut.unless.setting,) if eyes_shut and sharing.forces_quick_nights(table, seats) else ()
    options = table.game.options(head_count(table))
    return [option for option in options if option.applies(chosen) and option.key not in overruled]


def changed(table: Table, key: str, value: Setting) -> dict[str, object]:
    """What has no effect goes both before and after, since a script may have set it."""
    game = table.game
    chosen = in_effect(game, table.party.settings.get(game.id, {}))
    return in_effect(game, game.with_setting(chosen, key, value, head_count(table)))


def in_effect(game: AnyGame, chosen: Mapping[str, object]) -> dict[str, object]:
    settings = checked_settings(game, chosen)
    idle = {option.key for option in game.options(game.sizes[-1]) if not option.applies(settings)}
    return {key: value for key, value in chosen.items() if key not in idle}


def chosen_by_hand(table: Table) -> dict[str, object]:
    """The settings that are in effect, and differ from what the chosen cards fill in."""
    game = table.game
    chosen = in_effect(game, table.party.settings.get(game.id, {}))
    cards = {option.key for option in game.options(game.sizes[-1]) if option.as_cards}
    now = checked_settings(game, chosen)
    untouched = checked_settings(game, {key: getattr(now, key) for key in cards})
    return {key: value for key, value in chosen.items() if value != getattr(untouched, key)}


def undone_by(table: Table, key: str, value: Setting, by_hand: Mapping[str, object]) -> list[str]:
    """The others of those settings that this change would take away."""
    if not (others := [name for name in by_hand if name != key]):
        return []
    after = checked_settings(table.game, changed(table, key, value))
    return [name for name in others if getattr(after, name) != by_hand[name]]
