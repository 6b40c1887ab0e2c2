"""A game's settings as the menus offer them, and what the lobby says of the result."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from engine.wording.lines import Line

Setting = bool | int | str | None
# What a table keeps of a setting. A deck is a count of each card, and is in no menu.
StoredSetting = Setting | dict[str, int]
OptionKind = Literal["switch", "count", "seconds", "named"]


class Option(Struct, frozen=True):
    """A setting as the menus offer it. It is worded at `<game>.setting.<key>` and `<game>.<key>.<value>`."""

    key: str
    kind: OptionKind
    values: tuple[Setting, ...] = (False, True)
    # Few tables change it, so the menus keep it one level down.
    less_common: bool = False
    # Each value is offered as a card, with a sentence about it at `<game>.about.<key>.<value>`.
    as_cards: bool = False
    # Of seconds: None leaves the length to the game, and only 0 means no clock.
    none_is_auto: bool = False
    # Whether it has any effect under the game's other settings. Only then is it offered.
    applies: Callable[[Any], bool] = lambda settings: True


class Lineup(Struct, frozen=True):
    """What the lobby says of a game with given settings and head count."""

    summary: Line
    advice: Line | None = None
