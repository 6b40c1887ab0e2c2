"""A browser allows a camera only over HTTPS, so a host in the room is given a link that takes them there."""

import hashlib
import hmac

from msgspec import Struct

from engine.table.queries import guests, invitation
from engine.table.state.table import Table

_CODE_LENGTH = 24


class Pass(Struct, frozen=True):
    key: str
    code: str
    url: str
    # A host who is alone takes their seat along, and so can wake with the pack. Among others they keep it,
    # and their screen becomes the room's camera.
    moves_seat: bool


def of_host(table: Table) -> Pass | None:
    key, url = table.key_of(table.host or ""), invitation.invite_url(table)
    if not (key and url) or guests.is_remote(key):
        return None
    # Guests know the link, but not the host's key. After a "#", the code reaches the box only sealed.
    code = hashlib.sha256(f"camera {key} {url}".encode()).hexdigest()[:_CODE_LENGTH]
    is_alone = set(guests.room_seats(table)) <= set(table.party.phones[key].seats)
    return Pass(key, code, f"{url}{'' if is_alone else '/table'}#{code}", is_alone)


def find(table: Table, code: str) -> Pass | None:
    given = of_host(table)
    return (
        given if given and hmac.compare_digest(given.code.encode(), code.encode(errors="replace")) else None
    )
