"""The half of a view that every phone of one language gets alike. It is built once for them all."""

from functools import lru_cache

import msgspec

from engine.table.state.countdown import Countdown
from engine.views.snapshot import View

_FIELDS = msgspec.json.Decoder(dict[str, msgspec.Raw])
# Enough for each language of one snapshot, in the room and afar.
_KEPT = 16


@lru_cache(_KEPT)
def public_half(
    before: bytes | None, table: bytes, clock: Countdown | None, now: float, moment: str, votes_are_open: bool
) -> bytes:
    """A page that has the table as it was `before` is sent only the fields that have changed."""
    fields = _FIELDS.decode(View(b"", table, clock).table_json(now))
    had = _FIELDS.decode(before) if before else {}
    half: dict[str, object] = {
        "moment": moment,
        "votes_are_open": votes_are_open,
        # It has a fixed number of decimals, so that a frame's size owes nothing to the instant.
        "exact_seconds": msgspec.Raw(b"%.2f" % clock.left(now)) if clock else None,
    }
    if had and had.keys() <= fields.keys():
        half["changes"] = {name: value for name, value in fields.items() if had.get(name) != value}
    else:
        half["table"] = fields
    return msgspec.json.encode(half)
