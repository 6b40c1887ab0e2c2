"""Time as the drawing code sees it. Each look at the clock notes when the answer will change."""

import math
from collections.abc import Sequence
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from device.oled.words import words
from engine.table.state.countdown import Countdown
from engine.views.models.oled import Panel

T = TypeVar("T")


class Timestamps(Struct, frozen=True):
    """Moments on the monotonic clock: the present, and when each thing last changed."""

    now: float
    panel: float = 0.0
    # The phase, its title or the die. Animations start here.
    scene: float = 0.0
    faults: float = 0.0
    caption: float = 0.0
    # Any change, or a button. Idleness starts here.
    touched: float = 0.0

    @classmethod
    def at(cls, now: float) -> Self:
        return cls(now, now, now, now, now, now)

    def after(self, old: Panel | None, new: Panel, now: float) -> Self:
        same_scene = old is not None and (old.phase, old.title, old.die) == (new.phase, new.title, new.die)
        same_faults = old is not None and old.faults == new.faults
        return replace(
            self,
            now=now,
            panel=now,
            touched=now,
            scene=self.scene if same_scene else now,
            faults=self.faults if same_faults else now,
        )


class FrameTimer:
    """After drawing, `until` is the first moment at which the frame could look different."""

    def __init__(self, timestamps: Timestamps) -> None:
        self.timestamps = timestamps
        self.until = math.inf

    def within(self, seconds: float, since: float) -> bool:
        if self.timestamps.now >= since + seconds:
            return False
        self.until = min(self.until, since + seconds)
        return True

    def periods(self, seconds: float, since: float) -> int:
        """How many whole periods of this length have gone by."""
        count = int((self.timestamps.now - since) / seconds)
        self.until = min(self.until, since + (count + 1) * seconds)
        return count

    def step(self, last: int, seconds: float) -> int:
        """The frame of an animation that starts with the scene and comes to rest on `last`."""
        if self.within(last * seconds, self.timestamps.scene):
            return self.periods(seconds, self.timestamps.scene)
        return last

    def cycle(self, choices: Sequence[T], seconds: float, since: float) -> T:
        """Each of the choices in turn, round and round."""
        return choices[self.periods(seconds, since) % len(choices) if len(choices) > 1 else 0]

    def nearly_up(self, clock: Countdown | None, seconds: float) -> bool:
        """Whether the clock is running, with no more than `seconds` left."""
        if clock is None or clock.since is None:
            return False
        return not self.within((clock.seconds - seconds) / clock.speed, clock.since)

    def countdown(self, panel: Panel) -> str:
        """The panel's clock, like 4:05, or above an hour like 71h 59m. Empty if it has none."""
        if (clock := panel.clock) is None:
            return ""
        left = clock.left(self.timestamps.now)
        unit = 60 if left > 3600 else 1
        count = math.ceil(left / unit)
        if clock.since is not None and count > 0:
            self.until = min(self.until, self.timestamps.now + (left - (count - 1) * unit) / clock.speed)
        large, small = divmod(count, 60)
        if unit == 60:
            return words(panel, "oled.game.hours", hours=large, minutes=f"{small:02}")
        return f"{large}:{small:02}"
