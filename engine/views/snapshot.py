"""Every phone's view at one moment, safe to read from any thread."""

import math

from msgspec import Struct

from engine.table.countdown import Countdown
from engine.table.link import Link
from engine.table.party import Remark
from engine.views.private import seatless
from engine.wording.catalogue import DEFAULT_LANGUAGE

_SEATLESS = seatless()


class View(Struct, frozen=True):
    """Two views are equal unless something other than the passing of time tells them apart."""

    own: bytes
    table: bytes
    clock: Countdown | None

    def table_json(self, now: float) -> bytes:
        left = b"%d" % math.ceil(self.clock.left(now) - 1e-6) if self.clock else b"null"
        return b'{"seconds_left":%b,%b' % (left, self.table[1:])

    def json(self, now: float) -> bytes:
        """Spliced from two encoded objects, so that the table is encoded once for all phones."""
        return b'%b,"table":%b}' % (self.own[:-1], self.table_json(now))


class Snapshot(Struct, frozen=True):
    table: bytes
    clock: Countdown | None
    own: dict[str, bytes]
    # The keys of seats that the table has yet to hear from since it started.
    unheard: frozenset[str]
    link: Link
    # The table's own list, which may have grown since.
    remarks: list[Remark]
    remark_count: int

    def view(self, key: str) -> View:
        return View(self.own.get(key, _SEATLESS), self.table, self.clock)

    def language_of(self, key: str) -> str:
        return DEFAULT_LANGUAGE

    def log(self, language: str = DEFAULT_LANGUAGE) -> list[Remark]:
        return self.remarks[: self.remark_count]
