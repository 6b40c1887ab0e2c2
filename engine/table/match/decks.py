"""The host builds a deck, and keeps a few by name. A deck that is half built need not be playable."""

from engine.rules.decks import DeckGrid
from engine.rules.refusals import Invalid, Refusal
from engine.table.commands import ChangeDeck, KeepDeck
from engine.table.match import lobby, settings
from engine.table.seats.names import checked_name, look_alike
from engine.table.table import Table

MAX_KEPT = 8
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
    return bool(own) and _counts(table) not in kept(table).values()


def change(table: Table, command: ChangeDeck) -> None:
    table.require_host(command.key)
    table.require_lobby()
    if command.kept is not None:
        use(table, kept(table)[_kept_name(table, command.kept)])
    elif command.counts is not None:
        use(table, command.counts)
    else:
        use(table, _counts(table) | {command.card or "": command.count})


def use(table: Table, counts: Counts) -> None:
    built = grid(table)
    allowed = {card.card.id: card.allowed for card in built.cards}
    # A kept deck may have more of a card than tonight's table has room for. The lobby then says so.
    if wrong := [card for card, count in counts.items() if not allowed.get(card) or count < 0]:
        raise Invalid("table.refuse.no_such_card", card=wrong[0][:40])
    assert table.game.own_deck
    key, value = table.game.own_deck
    given = settings.changed(table, key, value)
    dealt = {card: count for card, count in counts.items() if count}
    if not dealt:
        raise Refusal("table.refuse.empty_deck")
    lobby.choose(
        table,
        table.game,
        settings.in_effect(table.game, given | {built.setting: dealt}),
        must_be_playable=False,
    )


def keep(table: Table, command: KeepDeck) -> None:
    """A deck replaces the one of its name. A page asks first, and cannot tell which names only look alike."""
    table.require_host(command.key)
    table.require_lobby()
    name = checked_name(command.name)
    decks = {other: counts for other, counts in kept(table).items() if not look_alike(other, name)}
    if command.keep:
        for other in kept(table).keys() - decks.keys():
            if other.lower() != command.name.strip().lower():
                raise Refusal("table.refuse.deck_name_alike", name=other)
        if problem := grid(table).problem:
            raise Refusal(problem.key, **problem.values)
        if len(decks) >= MAX_KEPT:
            raise Refusal("table.refuse.too_many_decks", limit=MAX_KEPT)
        decks[name] = _counts(table)
    table.change_box(kept_decks={**table.records.box.kept_decks, table.game.id: decks})


def _counts(table: Table) -> Counts:
    return {card.card.id: card.count for card in grid(table).cards if card.allowed and card.count}


def _kept_name(table: Table, typed: str) -> str:
    if name := next((name for name in kept(table) if look_alike(name, checked_name(typed))), None):
        return name
    raise Refusal("table.refuse.no_such_deck")
