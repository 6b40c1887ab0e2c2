"""The plain voice's process and that of the odds take turns, so that the box needs memory for only one."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class ChildSlot:
    """The odds wait for the voice to leave it, and the voice can take it from them at any time."""

    def __init__(self) -> None:
        self.is_the_voices = False
        # The odds are being worked out, or are waiting to be. `on_wanted` hears when this changes.
        self.is_wanted = False
        self.on_wanted: Callable[[], None] = lambda: None
        self._give_way: Callable[[], None] | None = None
        self._changed = threading.Condition()

    def take_for_voice(self) -> None:
        with self._changed:
            self.is_the_voices, give_way, self._give_way = True, self._give_way, None
        if give_way:
            give_way()

    def leave(self) -> None:
        with self._changed:
            self.is_the_voices = False
            self._changed.notify_all()

    @contextmanager
    def for_odds(self, give_way: Callable[[], None]) -> Iterator[None]:
        self._want(True)
        with self._changed:
            self._changed.wait_for(lambda: not self.is_the_voices)
            self._give_way = give_way
        try:
            yield
        finally:
            self._give_way = None
            self._want(False)

    def _want(self, is_wanted: bool) -> None:
        self.is_wanted = is_wanted
        self.on_wanted()
