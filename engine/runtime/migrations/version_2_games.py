"""From version 1 to 2, inside a game's own state and events."""

from typing import Any


def upgrade_game(game: str, state: dict[str, Any], events: list[dict[str, Any]]) -> None:
    state.setdefault("left", [])
