"""Work on the event loop that nobody waits for."""

import asyncio
from collections.abc import Coroutine
from typing import Any

# The event loop holds only weak references to its tasks.
_tasks: set[asyncio.Task[None]] = set()


def start_task(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Tasks begin in the order in which they are started."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task
