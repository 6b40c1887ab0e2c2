"""The time left on a clock."""

from msgspec import Struct


class Countdown(Struct, frozen=True):
    """`seconds` were left at `since` on the monotonic clock. Without `since` it stands still."""

    seconds: float
    since: float | None = None
    speed: float = 1.0

    def left(self, now: float) -> float:
        if self.since is None:
            return self.seconds
        return max(0.0, self.seconds - (now - self.since) * self.speed)
