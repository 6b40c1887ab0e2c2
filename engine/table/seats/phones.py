"""Which phone holds which seats."""

from msgspec.structs import replace

from engine.table.party import Phone
from engine.table.seats import presence
from engine.table.table import Table


def put_on_phone(table: Table, seat: str, key: str, language: str) -> None:
    """Takes the seat off the phone that held it, if one did."""
    take_off_phone(table, seat)
    phone = table.party.phones.get(key, Phone(language, ()))
    in_seat_order = tuple(other for other in table.party.seats if other == seat or other in phone.seats)
    table.party.phones[key] = replace(phone, seats=in_seat_order)
    presence.hear_from(table, key)


def take_off_phone(table: Table, seat: str) -> None:
    """A phone that is left with no seat is forgotten, so its cookie stops working."""
    if (key := table.key_of(seat)) is None:
        return
    phone = table.party.phones[key]
    if others := tuple(other for other in phone.seats if other != seat):
        table.party.phones[key] = replace(phone, seats=others)
    else:
        del table.party.phones[key]
