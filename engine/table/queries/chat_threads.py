"""Who may write in the table chat, and what each phone may read of it."""

from collections.abc import Sequence

from engine.rules.audience import Camera, Place
from engine.table.queries import call, guests
from engine.table.state.parts import ChatReader, ChatThread
from engine.table.state.party import ChatMessage, Phone
from engine.table.state.table import Table

MESSAGE_LENGTH = 200
THREAD_LENGTH = 20


def places(table: Table) -> dict[str, Place]:
    """By key. In the room the dead and the pack sit beside the rest, so its phones get only the open chat."""
    cameras = {key: Camera(phone.seats, phone.is_shared) for key, phone in table.party.phones.items()}
    return {
        key: place if guests.is_remote(key) or place.standing not in ("ghost", "awake") else _kept_out(place)
        for key, place in call.places(table, cameras).items()
    }


def _kept_out(place: Place) -> Place:
    return Place("watching" if place.standing == "ghost" else "dark")


def can_write(table: Table, phone: Phone, seat: str, place: Place) -> bool:
    """A shared phone counts as living for the sake of its other seats, which lends the dead no voice."""
    if not (place.can_speak and phone.is_shared):
        return place.can_speak
    return call.places(table, {seat: Camera((seat,), is_shared=True)})[seat] == place


def thread_of(table: Table, key: str) -> ChatThread:
    """It is read from the evening's record only once, and then kept up."""
    reader, known = _reader(table, key), table.chat
    if known.messages is table.evening.chat and reader in known.threads:
        return known.threads[reader]
    return read_on(ChatThread(), reader, table.evening.chat)


def by_reader(table: Table) -> dict[ChatReader, ChatThread]:
    return {_reader(table, key): thread_of(table, key) for key in table.party.phones}


def _reader(table: Table, key: str) -> ChatReader:
    return table.party.phones[key].seats, guests.is_remote(key)


def read_on(thread: ChatThread, reader: ChatReader, messages: Sequence[ChatMessage]) -> ChatThread:
    """What the pack or the dead wrote shows only afar, and only if every seat of the phone got it."""
    seats, is_remote = set(reader[0]), reader[1]
    new = [
        message
        for message in messages
        if (
            not seats.isdisjoint(message.readers)
            if message.is_open
            else is_remote and seats.issubset(message.readers)
        )
    ]
    return ChatThread((*thread.messages, *new)[-THREAD_LENGTH:], thread.count + len(new))
