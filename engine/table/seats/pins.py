"""A PIN keeps the others at a shared phone out of a seat."""

import hashlib
import hmac
import re
import unicodedata

from engine.rules.refusals import Forbidden, Invalid, Refusal, TooFast
from engine.table.state.party import Seat
from engine.table.state.rates import Rate
from engine.table.state.table import Table

WRONG_PINS = Rate("pins", burst=5, seconds=30)


def stored_form(seat: str, typed: str) -> str:
    """Four digits are soon guessed from their hash, which only keeps them from a glance at the database."""
    return hashlib.sha256(f"{seat} {_digits(typed)}".encode()).hexdigest()[:32]


def why_refused(table: Table, seat: Seat, typed: str | None) -> Refusal | None:
    """The refusal is returned and not raised, because raising would roll back the count of wrong tries."""
    if not seat.pin:
        return None
    if typed is None:
        return Forbidden("table.refuse.pin_needed", name=seat.name)
    is_right, before = hmac.compare_digest(stored_form(seat.id, typed), seat.pin), table.allowances
    if not table.is_within(WRONG_PINS, seat.id):
        return TooFast("table.refuse.pin_too_fast")
    if not is_right:
        return Forbidden("table.refuse.pin_wrong", name=seat.name)
    table.allowances = before
    return None


def _digits(typed: str) -> str:
    """A keyboard may give them in any script."""
    written = "".join(typed.split())
    if not re.fullmatch(r"\d{4}", written):
        raise Invalid("table.refuse.pin_shape")
    return "".join(str(unicodedata.decimal(digit)) for digit in written)
