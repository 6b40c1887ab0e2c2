"""One `/table` page may be the room's camera, microphone and screen, once the host has approved it."""

from engine.rules.refusals import Forbidden, Refusal
from engine.table.queries import call, own_camera
from engine.table.state import timers
from engine.table.state.commands import CameraOfferLapses, OfferCamera
from engine.table.state.rates import Rate
from engine.table.state.table import Table

OFFERS = Rate("camera", burst=6, seconds=20)
LAPSE_SECONDS = 180


def offer(table: Table, command: OfferCamera) -> int | None:
    """Returns its code. A later offer replaces one that waits. The host's own pass needs no approval."""
    if command.key in table.party.phones:
        raise Refusal("online.refuse.camera_has_seat")
    if command.host_pass:
        if not own_camera.find(table, command.host_pass):
            raise Forbidden("online.refuse.old_pass")
        table.party.room_camera, table.camera_offer = command.key, ""
    elif command.key != table.party.room_camera:
        table.spend(OFFERS, "")
        table.camera_offer = command.key
        timers.start(table, CameraOfferLapses(), LAPSE_SECONDS)
    return call.camera_code(table)


def approve(table: Table) -> None:
    table.party.room_camera, table.camera_offer = table.camera_offer, ""


def decline(table: Table, _: CameraOfferLapses | None = None) -> None:
    table.camera_offer = ""


def remove(table: Table) -> None:
    table.party.room_camera = ""
