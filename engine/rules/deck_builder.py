"""Building a deck: the host's grid with its odds, the smallest change that makes it fair, and a fair draw."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic

from msgspec import Struct

from engine.rules.cards import Cards, Counts
from engine.rules.decks import DeckCard, DeckChange, DeckGrid
from engine.rules.game import Settings
from engine.rules.seat_view import Card
from engine.wording.lines import Line, line

# A deck is fair if a side's share is no further than this from a half.
FAIR_MARGIN = 0.05
# How many of the fairest decks are carried from one number of changes to the next.
DECKS_KEPT = 3
MOST_CHANGES = 20


class DeckBuilder(Struct, Generic[Settings], frozen=True, kw_only=True):
    """It fills the setting `deck`, and words a change at `<game>.change`."""

    cards: Cards
    # Every card with the heading that it is grouped under, in the order of the grid.
    shelf: Sequence[tuple[Card, Line]]
    # The deck from which the host starts, for so many players.
    start: Callable[[Settings, int], Counts]
    # For a playable deck and so many players: each side's share of the wins, and the distance from a half.
    odds: Callable[[Counts, int, Settings], Mapping[str, float]]
    unfairness: Callable[[Counts, int, Settings], float]
    # The roles that may be added to make a deck fair, and those of a deck that can make no difference in it.
    addable: Sequence[str]
    idle_cards: Callable[[Counts, Settings], Iterable[str]] = lambda counts, settings: ()

    def grid(self, settings: Settings, head_count: int) -> DeckGrid:
        counts = self.start(settings, head_count)
        deck = self.cards.filled(counts, head_count)
        cards = tuple(
            DeckCard(card, heading, deck.get(card.id, 0), self._allowed(card.id, head_count))
            for card, heading in self.shelf
        )
        if refusal := self.cards.refusal_of(counts, head_count):
            return DeckGrid("deck", cards, refusal.line)
        odds = tuple(self.odds(counts, head_count, settings).items())
        is_fair = self.unfairness(counts, head_count, settings) <= FAIR_MARGIN
        return DeckGrid("deck", cards, odds=odds, is_fair=is_fair)

    def fairer(self, settings: Settings, head_count: int) -> DeckChange | None:
        """Tries every single change, and then further changes to the best of those, until one deck is fair.

        No change brings a card that is idle, or makes one so.
        """
        if self.cards.refusal_of(start := self.start(settings, head_count), head_count):
            return None
        start = self.cards.without_filler(start)

        def distance(counts: Counts) -> float:
            return self.unfairness(counts, head_count, settings)

        kept, idle = [start], set(self.idle_cards(start, settings))
        for _ in range(MOST_CHANGES):
            if distance(kept[0]) <= FAIR_MARGIN:
                break
            reached = {
                tuple(near.items()): near
                for counts in kept
                for near in self._one_change_from(counts, head_count)
                if idle.issuperset(self.idle_cards(near, settings))
            }
            kept = sorted(reached.values(), key=distance)[:DECKS_KEPT]
        best = kept[0]
        return DeckChange(best, self._summary(start, best)) if distance(best) < distance(start) else None

    def _allowed(self, role: str, head_count: int) -> tuple[int, ...]:
        counts = () if self.cards.fills_up(role) else self.cards.roles[role].counts
        return tuple(count for count in counts if count < max(2, head_count + self.cards.spare))

    def _one_change_from(self, counts: Counts, head_count: int) -> Iterator[Counts]:
        """A card added, taken out or swapped."""
        for base in (counts, *(self._stepped(counts, role, -1) for role in counts)):
            for changed in (base, *(self._stepped(base, role, 1) for role in self.addable)):
                if not self.cards.refusal_of(changed, head_count):
                    yield self.cards.without_filler(changed)

    def _stepped(self, counts: Counts, role: str, direction: int) -> Counts:
        allowed = self.cards.roles[role].counts
        return counts | {role: allowed[min(allowed.index(counts.get(role, 0)) + direction, len(allowed) - 1)]}

    def _summary(self, before: Counts, after: Counts) -> Line:
        game = self.cards.game
        added = self.cards.in_words(Counter(after) - Counter(before))
        removed = self.cards.in_words(Counter(before) - Counter(after))
        if added and removed:
            return line(f"{game}.change.swap", added=added, removed=removed)
        if added:
            return line(f"{game}.change.add", added=added)
        return line(f"{game}.change.remove", removed=removed)


def first_fair(
    draws: Iterable[Counts],
    unfairness: Callable[[Counts], float],
    margin: float = FAIR_MARGIN,
    is_sound: Callable[[Counts], bool] = lambda counts: True,
) -> Counts:
    """The first of the draws that is fair and sound, or else the nearest that is sound."""
    drawn = []
    for counts in draws:
        distance = unfairness(counts)
        if distance <= margin and is_sound(counts):
            return counts
        drawn.append((distance, counts))
    return next(counts for _, counts in sorted(drawn, key=lambda entry: entry[0]) if is_sound(counts))
