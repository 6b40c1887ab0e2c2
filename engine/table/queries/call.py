"""The ends of the video call: each remote phone, and the room's camera."""

from msgspec import Struct

from engine.rules import audience
from engine.rules.audience import Camera, Place
from engine.rules.chance import chance
from engine.table.queries import asking, guests, lag
from engine.table.state.table import Table

# What the room's camera goes by, in place of a seat's id. So does the room, when it has a vote.
ROOM = "table"


class End(Struct, frozen=True):
    # What the others call it: its seats, or the room's name. The first stands for it in signalling.
    ids: tuple[str, ...]
    place: Place


def ends(table: Table) -> dict[str, End]:
    """By key."""
    remote = guests.remote_phones(table)
    cameras = {key: Camera(phone.seats, phone.is_shared) for key, phone in remote.items()}
    if (room := table.party.room_camera) and room not in table.party.phones:
        cameras[room] = Camera(guests.room_seats(table), is_shared=True)
    found = places(table, cameras)
    return {key: End(remote[key].seats if key in remote else (ROOM,), found[key]) for key in cameras}


def places(table: Table, cameras: dict[str, Camera]) -> dict[str, Place]:
    """They keep step with the narrator, as the screens do. An interrupted call is dark for the pack too.

    A phone that the host has cut stays an end, in the dark, so that it still counts as connected.
    """
    if not cameras:
        return {}
    table = lag.as_shown(table)
    found = audience.places(table.game, None if table.in_lobby else table.match.state, cameras)
    dark = {key for key, phone in table.party.phones.items() if phone.is_cut}
    if asking.is_held_up(table):
        dark.update(key for key, place in found.items() if place.standing == "awake")
    return {key: Place("dark") if key in dark else place for key, place in found.items()}


def camera_code(table: Table) -> int | None:
    """It is shown on the page that waits, so that the host can tell it from a stranger's."""
    return chance(table.camera_offer, "code").randint(100, 999) if table.camera_offer else None
