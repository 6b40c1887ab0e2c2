"""Which tables a game suits. The lobby suggests a game by this."""

from math import ceil, floor

from msgspec import Struct


class Fit(Struct, frozen=True, kw_only=True):
    best_sizes: range
    # About how long it lasts with its default settings, at even steps from its smallest table to its largest.
    minutes: tuple[int, ...]

    def minutes_for(self, head_count: int, sizes: range) -> int:
        """It is rough, so beyond ten minutes it goes in fives."""
        steps = len(self.minutes) - 1
        place = steps * (min(head_count, sizes[-1]) - sizes[0]) / max(1, len(sizes) - 1)
        below, above = self.minutes[floor(place)], self.minutes[ceil(place)]
        minutes = below + (above - below) * (place % 1)
        return round(minutes) if minutes < 10 else 5 * round(minutes / 5)
