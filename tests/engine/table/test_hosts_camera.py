"""A host with a seat in the room gets a camera by one link."""

from engine.rules.refusals import Forbidden
from engine.table.state import commands
from tests.engine.remote_table import RemoteTable


def hosted_in_the_room(room):
    box = RemoteTable(4, room)
    box.choose("host/p5")
    return box, box.room[0]


def code_of(box, key):
    return box.view(key)["camera_link"]["url"].partition("#")[2]


def test_a_host_who_is_alone_takes_their_seat_into_the_call():
    box, host = hosted_in_the_room(1)
    code = code_of(box, host)
    assert box.view(host)["camera_link"] == {"url": f"{box.invite_url}#{code}", "moves_seat": True}
    box.do(commands.Rejoin("", code, "host@"))
    assert (box.view("host@")["you"]["host"], box.view(host)["you"]) == (True, None)
    assert box.media("host@", "send_to") == box.seats(box.remote)
    assert isinstance(box.attempt(commands.Rejoin("", code, "again@")), Forbidden)


def test_a_host_among_others_keeps_their_seat_and_the_screen_is_the_rooms_camera_with_no_asking():
    box, host = hosted_in_the_room(2)
    code = code_of(box, host)
    assert box.view(host)["camera_link"] == {"url": f"{box.invite_url}/table#{code}", "moves_seat": False}
    assert isinstance(box.attempt(commands.Rejoin("", code, "host@")), Forbidden)
    box.do(commands.OfferCamera("laptop@", code))
    assert box.media("laptop@", "send_to") == box.seats(box.remote)
    assert (box.view(host)["you"]["host"], box.view(host)["camera_link"]) == (True, None)


def test_only_the_host_is_given_the_link_and_it_ends_with_their_hosting():
    box, host = hosted_in_the_room(2)
    code = code_of(box, host)
    assert [key for key in ("", *box.guests) if code in str(box.view(key))] == [host]
    box.choose("host/p6", host)
    for wrong in (code, "é", "\ud800"):
        assert isinstance(box.attempt(commands.OfferCamera("laptop@", wrong)), Forbidden)
