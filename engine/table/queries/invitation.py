"""Whether the outside door is wanted, and the link that leads to it."""

from engine.table.state.commands import DoorShuts
from engine.table.state.table import Table


def is_wanted(table: Table) -> bool:
    return table.box.online or table.records.box.invitation.by_menu


def invite_url(table: Table) -> str | None:
    address, token = table.door.address, table.records.box.invitation.token
    return f"{address}/i/{token}" if address and token and is_wanted(table) else None


def is_shutting(table: Table) -> bool:
    """It admits nobody, but stays up until its guests' pages have been told why they are cut off."""
    return DoorShuts() in table.timers
