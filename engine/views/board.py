"""Builds the public view of the board of claims."""

from collections.abc import Sequence

from engine.rules.board import Pin
from engine.views.models.table import PinnedView
from engine.views.unworded import Phrases


def board_view(pins: Sequence[Pin], players: Sequence[str], phrases: Phrases) -> list[PinnedView]:
    """A row for each player who has pinned something, in seat order."""
    rows = {player: [pin for pin in pins if pin.claim.player == player] for player in players}
    return [
        PinnedView(
            player, next((pin.art for pin in own if pin.art), None), phrases.texts(pin.text for pin in own)
        )
        for player, own in rows.items()
        if own
    ]
