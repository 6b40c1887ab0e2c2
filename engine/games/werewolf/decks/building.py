"""For a host who builds a deck: the grid with its odds, and the smallest change that makes it fair."""

from collections import Counter
from collections.abc import Iterator

from engine.games.werewolf.decks.counts import cards_in_words, filled, refusal_of, without_filler
from engine.games.werewolf.decks.odds import FAIR_MARGIN, estimate, unfairness
from engine.games.werewolf.decks.soundness import idle_cards
from engine.games.werewolf.decks.styles import starting_deck
from engine.games.werewolf.roles import FILLER, ROLES, plain_card
from engine.games.werewolf.settings import Counts, Settings
from engine.games.werewolf.state import ALONE, VILLAGE, WEREWOLVES, camp_of
from engine.rules.decks import DeckCard, DeckChange, DeckGrid
from engine.wording.lines import Line, line

# How many of the fairest decks are carried from one number of changes to the next.
DECKS_KEPT = 3
MOST_CHANGES = 20
_CAMPS = (WEREWOLVES, VILLAGE, ALONE)


def deck_grid(settings: Settings, head_count: int) -> DeckGrid:
    counts = starting_deck(settings, head_count)
    deck = filled(counts, head_count)
    cards = tuple(
        DeckCard(
            plain_card(role.id),
            Line(f"werewolf.camp.{camp_of(role.team)}"),
            deck.get(role.id, 0),
            () if role is FILLER else tuple(count for count in role.counts if count < max(2, head_count)),
        )
        for role in sorted(ROLES.values(), key=lambda role: _CAMPS.index(camp_of(role.team)))
    )
    if refusal := refusal_of(counts, head_count):
        return DeckGrid("deck", cards, refusal.line)
    odds = tuple(estimate(counts, head_count, settings).items())
    return DeckGrid("deck", cards, odds=odds, is_fair=unfairness(counts, head_count, settings) <= FAIR_MARGIN)


def fairer_deck(settings: Settings, head_count: int) -> DeckChange | None:
    """Tries every single change, and then further changes to the best of those, until one deck is fair.

    No change brings a card that is idle, or makes one so.
    """
    if refusal_of(starting_deck(settings, head_count), head_count):
        return None
    start = without_filler(starting_deck(settings, head_count))

    def distance(counts: Counts) -> float:
        return unfairness(counts, head_count, settings)

    kept, idle = [start], set(idle_cards(start, settings))
    for _ in range(MOST_CHANGES):
        if distance(kept[0]) <= FAIR_MARGIN:
            break
        reached = {
            tuple(near.items()): near
            for counts in kept
            for near in _one_change_from(counts, head_count)
            if idle.issuperset(idle_cards(near, settings))
        }
        kept = sorted(reached.values(), key=distance)[:DECKS_KEPT]
    return DeckChange(kept[0], _summary(start, kept[0])) if distance(kept[0]) < distance(start) else None


def _one_change_from(counts: Counts, head_count: int) -> Iterator[Counts]:
    """A card added, taken out or swapped. No role on its own is added, as it would help neither team."""
    fewer = [counts | {role: _step(role, count, -1)} for role, count in counts.items()]
    addable = [role.id for role in ROLES.values() if role is not FILLER and camp_of(role.team) != ALONE]
    for base in (counts, *fewer):
        for changed in (base, *(base | {role: _step(role, base.get(role, 0), 1)} for role in addable)):
            if not refusal_of(changed, head_count):
                yield without_filler(changed)


def _step(role: str, count: int, direction: int) -> int:
    allowed = ROLES[role].counts
    return allowed[min(allowed.index(count) + direction, len(allowed) - 1)]


def _summary(before: Counts, after: Counts) -> Line:
    added = cards_in_words(Counter(after) - Counter(before))
    removed = cards_in_words(Counter(before) - Counter(after))
    if added and removed:
        return line("werewolf.change.swap", added=added, removed=removed)
    return (
        line("werewolf.change.add", added=added) if added else line("werewolf.change.remove", removed=removed)
    )
