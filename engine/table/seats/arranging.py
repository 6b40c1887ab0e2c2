"""The order in which people sit. Games are dealt in it, shared phones go round in it, and the TV draws it."""

from msgspec.structs import replace

from engine.rules.refusals import Invalid
from engine.table.state.commands import ArrangeSeats
from engine.table.state.table import Table


def arrange(table: Table, command: ArrangeSeats) -> None:
    """Seats that are not named keep their order, after the rest, so a guest may join meanwhile."""
    table.require_host(command.key)
    table.require_lobby()
    party = table.party
    if not party.seats.keys() >= set(command.seats):
        raise Invalid("table.refuse.no_such_seat")
    if len(set(command.seats)) < len(command.seats):
        raise Invalid("table.refuse.chosen_twice")
    party.seats = {seat: party.seats[seat] for seat in (*command.seats, *party.seats)}
    for key, phone in party.phones.items():
        party.phones[key] = replace(phone, seats=tuple(seat for seat in party.seats if seat in phone.seats))
