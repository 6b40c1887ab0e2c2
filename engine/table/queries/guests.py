"""Who is remote, who is in the room, and how their phones are connected."""

from engine.rules.refusals import Forbidden
from engine.table.queries import sharing
from engine.table.state.party import Phone
from engine.table.state.table import Table
from engine.wording.catalogue import remote_wording

# A phone is noted at most this often, so that reading a view seldom troubles the table.
CHECK_SECONDS = 5 * 60

# The key of a phone whose page seals its traffic begins with this. No cookie alone leads to such a key.
SEALED = "sealed-"

# Only the key of a phone that came through the outside door has this in it. Its cookie's hash follows.
REMOTE = "@"


def is_remote(key: str) -> bool:
    return REMOTE in key


def cookie_of(key: str) -> str:
    """The hash of a remote phone's cookie."""
    return key.partition(REMOTE)[2]


def remote_phones(table: Table) -> dict[str, Phone]:
    return {key: phone for key, phone in table.party.phones.items() if is_remote(key)}


def has_remote_guests(table: Table) -> bool:
    return REMOTE in "".join(table.party.phones)


def cut_seats(table: Table) -> list[str]:
    return [seat for phone in table.party.phones.values() if phone.is_cut for seat in phone.seats]


def room_seats(table: Table) -> tuple[str, ...]:
    held = (seat for key, phone in table.party.phones.items() if not is_remote(key) for seat in phone.seats)
    return tuple(seat for seat in held if not table.is_away(seat))


def require_room_seat(table: Table, key: str) -> None:
    """Who was here before is told only to those who are here now."""
    table.require_phone(key)
    if is_remote(key):
        raise Forbidden("table.refuse.room_only")


def is_room_empty(table: Table) -> bool:
    """Every guest is remote, so there may be nobody to press a button."""
    return has_remote_guests(table) and not room_seats(table)


def wording(table: Table, language: str) -> str:
    """What a remote guest reads and hears. Those who all share one remote screen shut their eyes as usual."""
    match, plain = table.party.match, table.wording(language)
    return plain if match and sharing.is_one_screen(table, match.names) else remote_wording(plain)


def box_wording(table: Table) -> str:
    """What the public table and the log are written in."""
    return wording(table, table.language) if is_room_empty(table) else table.wording()


def wording_for(table: Table, key: str) -> str:
    phone = table.party.phones.get(key)
    language = phone.language if phone else table.language
    return wording(table, language) if is_remote(key) else table.wording(language)


def is_any_sealed(table: Table) -> bool:
    return any(key.startswith(SEALED) for key in table.party.phones)


def is_due_to_be_heard(table: Table, seat: str) -> bool:
    heard = table.presence.heard.get(seat)
    return heard is None or table.now - heard >= CHECK_SECONDS


def connected_seats(table: Table) -> list[str]:
    remote = remote_phones(table)
    return [seat for key, phone in remote.items() if key in table.connections.keys for seat in phone.seats]
