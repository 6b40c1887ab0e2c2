"""Brings what an earlier release stored up to today's format, as raw JSON, before it is decoded.

To change the format, add a module with an `upgrade` function to `STEPS`. A step must not import the
types that it produces, because they will change again and the step must not. Each row of
`put_away` is an earlier evening, with a party, events and a log of its own.
"""

from collections.abc import Callable

from engine.runtime.migrations import version_2, version_3
from engine.runtime.migrations.raw import RawTables

# The step that leads to each version from the one before.
STEPS: dict[int, Callable[[RawTables], None]] = {2: version_2.upgrade, 3: version_3.upgrade}


def current_version() -> int:
    return max(STEPS)


def upgrade(tables: RawTables, stored_version: int) -> None:
    for version in range(stored_version + 1, current_version() + 1):
        STEPS[version](tables)
