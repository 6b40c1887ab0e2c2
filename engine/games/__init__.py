"""The games that the box knows, and the checking of a host's choice among them."""

from collections.abc import Mapping
from contextlib import suppress

import msgspec

from engine.games.at_night.game import AtNight
from engine.games.changelings.game import Changelings
from engine.games.egghunt.game import Egghunt
from engine.games.lanterns.game import Lanterns
from engine.games.werewolf.game import Werewolf
from engine.rules.game import AnyGame, BaseSettings
from engine.rules.refusals import Invalid

_ALL: tuple[AnyGame, ...] = (Werewolf(), AtNight(), Egghunt(), Changelings(), Lanterns())
GAMES = {game.id: game for game in _ALL}
_SWITCHES = {"true": True, "1": True, "false": False, "0": False}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Invalid("table.refuse.unknown_game", valid=tuple(GAMES))
    return GAMES[game_id]


def checked_settings(game: AnyGame, given: Mapping[str, object]) -> BaseSettings:
    """Settings left out keep their defaults. Values may be text, as on a command line."""
    valid: tuple[str, ...] = game.settings_type.__struct_fields__
    for key in given:
        if key not in valid:
            raise Invalid("table.refuse.unknown_setting", key=key[:40], valid=valid)
    values = {key: _checked_value(game, key, value) for key, value in given.items()}
    settings: BaseSettings = msgspec.convert(values, game.settings_type, strict=False)
    return settings


def _checked_value(game: AnyGame, key: str, value: object) -> object:
    # Where a setting takes words as well as true and false, msgspec does not convert text by itself.
    for reading in (value, _SWITCHES.get(str(value).lower(), value)):
        with suppress(msgspec.ValidationError):
            msgspec.convert({key: reading}, game.settings_type, strict=False)
            return reading
    offered = next((option.values for option in game.options(game.sizes[-1]) if option.key == key), None)
    if offered is None:
        raise Invalid(f"{game.id}.refuse.bad_{key}")
    examples = tuple(msgspec.json.encode(example).decode().strip('"') for example in offered)
    raise Invalid("table.refuse.bad_setting", key=key, valid=examples)
