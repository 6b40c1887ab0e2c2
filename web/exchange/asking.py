"""Lets a coroutine wait for the table's answer to a command, without holding a thread."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from engine.rules.refusals import Refusal
from engine.runtime.loop import MAX_BATCH, Loop
from engine.table.state.commands import Command

PATIENCE_SECONDS = 10
# The longest that commands wait for others which are known to be on their way.
GATHERING_SECONDS = 0.03
_Waiting = list[tuple[Command, "asyncio.Future[object]"]]


class Asker:
    """Commands that arrive together go to the table together, so that twenty votes cost one commit."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._gathered: _Waiting = []
        self._gather_until = 0.0
        self._expected = 0
        self._held_back: asyncio.TimerHandle | None = None

    @contextmanager
    def expecting(self) -> Iterator[None]:
        """A request is passing through a thread, and may bring a command as soon as this block is left."""
        self._expected += 1
        try:
            yield
        finally:
            self._expected -= 1
            if self._held_back and (not self._expected or len(self._gathered) >= MAX_BATCH):
                self._held_back.cancel()
                self._held_back = None
                asyncio.get_running_loop().call_soon(self._submit_when_quiet, len(self._gathered))

    async def ask(self, command: Command) -> object:
        """Returns once the command is saved and shown. Raises its Refusal."""
        event_loop = asyncio.get_running_loop()
        answer: asyncio.Future[object] = event_loop.create_future()
        if not self._gathered:
            self._gather_until = event_loop.time() + GATHERING_SECONDS
            event_loop.call_soon(self._submit_when_quiet, 0)
        self._gathered.append((command, answer))
        result = await answer
        if isinstance(result, Refusal):
            raise result
        return result

    def _submit_when_quiet(self, known: int) -> None:
        """Waits for a turn of the event loop that brings no new command. A lone one is hardly delayed."""
        event_loop = asyncio.get_running_loop()
        if known < len(self._gathered) < MAX_BATCH:
            # A timer, unlike `call_soon`, runs after the requests that were read in this turn.
            event_loop.call_later(0, self._submit_when_quiet, len(self._gathered))
        elif self._expected and len(self._gathered) < MAX_BATCH:
            self._held_back = event_loop.call_at(self._gather_until, self._submit)
        else:
            self._submit()

    def _submit(self) -> None:
        event_loop = asyncio.get_running_loop()
        batch, self._gathered, self._held_back = self._gathered, [], None
        results = self._loop.submit([command for command, _ in batch])
        # Cancelling fails once the table has begun on them, and then its own answer is waited for.
        patience = event_loop.call_later(PATIENCE_SECONDS, results.cancel)

        def hand_out() -> None:
            patience.cancel()
            for place, (_, answer) in enumerate(batch):
                if not answer.cancelled():
                    answer.set_result(
                        Refusal("table.refuse.busy") if results.cancelled() else results.result()[place]
                    )

        results.add_done_callback(lambda _: event_loop.call_soon_threadsafe(hand_out))
