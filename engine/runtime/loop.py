"""The one thread that owns the table. Everything else only puts commands in its queue."""

import queue
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from engine.runtime.history import History
from engine.runtime.moderator import Moderator
from engine.table.state.commands import Command
from engine.views.outcome import Outcome

# No more commands are taken from the queue for a commit that has this many.
MAX_BATCH = 64
_Entry = tuple[Sequence[Command], "Future[list[object]] | None"]


class Loop:
    def __init__(self, moderator: Moderator) -> None:
        self._moderator = moderator
        self._queue: queue.SimpleQueue[_Entry | None] = queue.SimpleQueue()
        self._stopping = False
        # Called after each commit, before any asker is answered. None may take more than a moment.
        self.listeners: list[Callable[[Outcome], None]] = []

    @property
    def outcome(self) -> Outcome:
        return self._moderator.outcome

    @property
    def history(self) -> History:
        return self._moderator.history

    def post(self, command: Command) -> None:
        self._queue.put(([command], None))

    def submit(self, commands: Sequence[Command]) -> "Future[list[object]]":
        """The future gives each one's answer or Refusal, once they are all saved and shown.

        Cancelling it withdraws them, unless the table has already begun on them.
        """
        future: Future[list[object]] = Future()
        self._queue.put((commands, future))
        return future

    def stop(self) -> None:
        self._stopping = True
        self._queue.put(None)

    def catch_up(self) -> None:
        """Handles what is already queued."""
        while batch := self._take(0):
            self._handle(batch)

    def run(self, heartbeat: Callable[[], None] = lambda: None, interval: float | None = None) -> None:
        """Until `stop`. While it is well, it calls `heartbeat` about every `interval` seconds."""
        next_beat = time.monotonic() if interval else None
        while not self._stopping:
            now = time.monotonic()
            if interval and next_beat is not None and now >= next_beat:
                heartbeat()
                next_beat = now + interval
            if timer := self._moderator.take_due_timer(now):
                self._handle([([timer], None)])
            deadlines = [due for due in (self._moderator.next_deadline(), next_beat) if due is not None]
            if batch := self._take(max(0, min(deadlines) - time.monotonic()) if deadlines else None):
                self._handle(batch)

    def _take(self, patience: float | None) -> list[_Entry]:
        """All that is waiting, so that twenty votes at once cost one commit."""
        batch: list[_Entry] = []
        size = 0
        try:
            entry = self._queue.get(timeout=patience)
            while entry:
                if entry[1] is None or entry[1].set_running_or_notify_cancel():
                    batch.append(entry)
                    size += len(entry[0])
                entry = self._queue.get_nowait() if size < MAX_BATCH else None
        except queue.Empty:
            pass
        return batch

    def _handle(self, batch: list[_Entry]) -> None:
        everything = [command for commands, _ in batch for command in commands]
        results = iter(self._moderator.handle(everything, time.monotonic()))
        for listener in self.listeners:
            listener(self.outcome)
        for commands, future in batch:
            answers = [next(results) for _ in commands]
            if future:
                future.set_result(answers)
