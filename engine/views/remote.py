"""Builds the parts of a view that online play adds."""

from msgspec import Struct

from engine.table.queries import call, chat_threads, guests, invitation, own_camera, pending
from engine.table.state.parts import ChatThread
from engine.table.state.table import Table
from engine.views.models.remote import CameraLinkView, ChatView, ConsentView, MediaView, OnlineView
from engine.views.reader import Reader
from engine.views.speaker import bed


class ChatKnowledge(Struct, frozen=True):
    thread: ChatThread
    can_write: bool


class Outside(Struct, frozen=True):
    """What the outside door has to know."""

    is_wanted: bool = False
    address: str = ""
    token: str = ""
    invite_url: str | None = None
    host_key: str | None = None
    # The hashes of the cookies that need no invitation, because their browsers are part of the table.
    cookies: frozenset[str] = frozenset()
    # By key, the name of each end of the call.
    callers: dict[str, str] = {}
    # The hashes of the cookies of guests who were removed.
    removed: tuple[str, ...] = ()


def outside(table: Table) -> Outside:
    if not invitation.is_wanted(table):
        return Outside(is_wanted=invitation.is_shutting(table))
    token = table.records.box.invitation.token
    parties = [table.party, *(old.party for old in table.records.put_away if old.party.link == token)]
    keys = [key for party in parties for key in (*party.phones, party.room_camera) if guests.is_remote(key)]
    return Outside(
        True,
        table.door.address,
        token,
        invitation.invite_url(table),
        table.key_of(table.host or ""),
        frozenset(map(guests.cookie_of, keys)),
        {key: end.ids[0] for key, end in call.ends(table).items()},
        table.records.box.invitation.removed,
    )


def media_views(table: Table) -> dict[str, MediaView]:
    """By key."""
    ends, music = call.ends(table), bed(table) if table.box.narrated else None
    return {
        key: _media(own, [end for end in ends.values() if end is not own], music) for key, own in ends.items()
    }


def _media(own: call.End, others: list[call.End], music: str | None) -> MediaView:
    here = own.place
    return MediaView(
        send_to=[name for end in others if here.is_seen_from(end.place) for name in end.ids],
        receive_from=[name for end in others if end.place.is_seen_from(here) for name in end.ids],
        speak_to=[name for end in others if here.is_heard_from(end.place) for name in end.ids],
        hear_from=[name for end in others if end.place.is_heard_from(here) for name in end.ids],
        own=own.ids,
        ends=[end.ids for end in others],
        standing=here.standing,
        muted=here.is_muted,
        music=music,
    )


def chat_knowledge(table: Table) -> dict[str, ChatKnowledge]:
    """By key. A table with no remote guests has no chat."""
    known = {}
    for key, place in chat_threads.places(table).items() if guests.has_remote_guests(table) else ():
        seat = table.open_seat(key)
        can_write = seat is not None and chat_threads.can_write(
            table, table.party.phones[key], seat.id, place
        )
        known[key] = ChatKnowledge(chat_threads.thread_of(table, key), can_write)
    return known


def chat_view(known: ChatKnowledge, reader: Reader) -> ChatView:
    lines = reader.texts(message.line for message in known.thread.messages)
    writers = [message.writer for message in known.thread.messages]
    return ChatView(lines, known.thread.count, known.can_write, chat_threads.MESSAGE_LENGTH, writers)


def camera_links(table: Table) -> dict[str, CameraLinkView]:
    """By key. It is not offered at night, nor for a room that has its camera."""
    given = own_camera.of_host(table)
    if not given or table.eyes_shut or (table.party.room_camera and not given.moves_seat):
        return {}
    return {given.key: CameraLinkView(given.url, given.moves_seat)}


def online_view(table: Table) -> OnlineView | None:
    if not invitation.is_wanted(table):
        return None
    seats = [seat for phone in guests.remote_phones(table).values() for seat in phone.seats]
    return OnlineView(
        invitation.invite_url(table) is not None,
        table.door.links,
        seats,
        call.camera_code(table),
        guests.cut_seats(table),
        table.connections.unreached,
    )


def consent_view(table: Table) -> ConsentView | None:
    standing, request = pending.count(table), table.request
    return (
        ConsentView(request.line, standing.voters, standing.agreed, standing.needed, request.vetoed)
        if standing and request
        else None
    )
