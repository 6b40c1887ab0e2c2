"""The host builds a deck, and keeps a few by name. A deck that is half built need not be playable."""

from engine.games import checked_settings
from engine.rules.refusals import Invalid, Refusal
from engine.table.match import choosing
from engine.table.queries import decks, settings
from engine.table.state.commands import ChangeDeck, KeepDeck
from engine.table.state.names import checked_name, look_alike
from engine.table.state.table import Table

MAX_KEPT = 8


def change(table: Table, command: ChangeDeck) -> None:
    table.require_host(command.key)
    table.require_lobby()
    if command.kept is not None:
        use(table, decks.kept(table)[_kept_name(table, command.kept)])
    elif command.counts is not None:
        use(table, command.counts)
    else:
        use(table, decks.card_counts(table) | {command.card or "": command.count})


def use(table: Table, counts: decks.Counts) -> None:
    built = decks.grid(table)
    allowed = {card.card.id: card.allowed for card in built.cards}
    # A kept deck may have more of a card than tonight's table has room for. The lobby then says so.
    if wrong := [card for card, count in counts.items() if not allowed.get(card) or count < 0]:
        raise Invalid("table.refuse.no_such_card", card=wrong[0][:40])
    assert table.game.own_deck
    key, value = table.game.own_deck
    given = settings.changed(table, key, value)
    dealt = {card: count for card, count in counts.items() if count}
    if not dealt and not _is_plain(table, given | {built.setting: dealt}):
        raise Refusal("table.refuse.empty_deck")
    choosing.choose(
        table,
        table.game,
        settings.in_effect(table.game, given | {built.setting: dealt}),
        must_be_playable=False,
    )


def _is_plain(table: Table, given: dict[str, object]) -> bool:
    """Some games can be played with plain cards alone. Others would deal a style's deck instead of none."""
    grid = table.game.deck_grid(checked_settings(table.game, given), settings.head_count(table))
    return grid is not None and not any(card.count for card in grid.cards if card.allowed)


def keep(table: Table, command: KeepDeck) -> None:
    """A deck replaces the one of its name. A page asks first, and cannot tell which names only look alike."""
    table.require_host(command.key)
    table.require_lobby()
    name = checked_name(command.name)
    others = {other: counts for other, counts in decks.kept(table).items() if not look_alike(other, name)}
    if command.keep:
        for other in decks.kept(table).keys() - others.keys():
            if other.lower() != command.name.strip().lower():
                raise Refusal("table.refuse.deck_name_alike", name=other)
        if problem := decks.grid(table).problem:
            raise Refusal(problem.key, **problem.values)
        if len(others) >= MAX_KEPT:
            raise Refusal("table.refuse.too_many_decks", limit=MAX_KEPT)
        others[name] = decks.card_counts(table)
    table.change_box(kept_decks={**table.records.box.kept_decks, table.game.id: others})


def _kept_name(table: Table, typed: str) -> str:
    if name := next((name for name in decks.kept(table) if look_alike(name, checked_name(typed))), None):
        return name
    raise Refusal("table.refuse.no_such_deck")
