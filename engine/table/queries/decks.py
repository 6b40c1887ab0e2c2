"""The deck that the host is building, and those that have been kept."""

from engine.rules.decks import DeckGrid
from engine.rules.refusals import Refusal
from engine.table.queries import lobby, settings
from engine.table.state.table import Table

Counts = dict[str, int]


def has_deck(table: Table) -> bool:
    return table.game.own_deck is not None


def grid(table: Table) -> DeckGrid:
    if built := table.game.deck_grid(lobby.settings(table), settings.head_count(table)):
        return built
    raise Refusal("table.refuse.no_deck")


def kept(table: Table) -> dict[str, Counts]:
    return table.records.box.kept_decks.get(table.game.id, {})


def is_unkept(table: Table) -> bool:
    """Whether the host has a deck of their own that would be lost with the settings."""
    own = table.party.settings.get(table.game.id, {}).get(grid(table).setting)
    return bool(own) and card_counts(table) not in kept(table).values()


def card_counts(table: Table) -> Counts:
    return {card.card.id: card.count for card in grid(table).cards if card.allowed and card.count}
