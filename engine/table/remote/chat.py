"""The table chat, for guests who have no microphone or no video. A message goes where a voice would."""

from collections.abc import Sequence

from engine.rules.audience import Camera, Place
from engine.rules.refusals import Invalid, Refusal
from engine.table.commands import Chat
from engine.table.match import narration
from engine.table.parts import ChatReader, ChatThread, ChatThreads
from engine.table.party import ChatMessage, Phone
from engine.table.rates import Rate
from engine.table.remote import call, guests
from engine.table.seats.names import tidy
from engine.table.table import Table
from engine.wording.lines import line

MESSAGE_LENGTH = 200
THREAD_LENGTH = 20
# Beyond this, only the messages that some phone still shows are kept.
MOST_STORED = 1000
WRITING = Rate("chat", burst=8, seconds=3)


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
    if known.messages is table.record.chat and reader in known.threads:
        return known.threads[reader]
    return _read_on(ChatThread(), reader, table.record.chat)


def follow(table: Table) -> None:
    """After each command."""
    if guests.has_remote_guests(table):
        table.chat = ChatThreads(table.record.chat, _threads(table))


def _threads(table: Table) -> dict[ChatReader, ChatThread]:
    return {_reader(table, key): thread_of(table, key) for key in table.party.phones}


def _reader(table: Table, key: str) -> ChatReader:
    return table.party.phones[key].seats, guests.is_remote(key)


def _read_on(thread: ChatThread, reader: ChatReader, messages: Sequence[ChatMessage]) -> ChatThread:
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


def write(table: Table, command: Chat) -> None:
    seat, text = table.require_seat(command.key), tidy(command.text)
    if not guests.has_remote_guests(table):
        raise Refusal("online.refuse.no_chat")
    if not text:
        raise Invalid("table.refuse.needs_text")
    if len(text) > MESSAGE_LENGTH:
        raise Invalid("table.refuse.text_too_long", length=len(text), limit=MESSAGE_LENGTH)
    everyone = places(table)
    own = everyone[command.key]
    if not can_write(table, table.party.phones[command.key], seat.id, own):
        raise Refusal("online.refuse.not_heard")
    table.spend(WRITING, command.key, "table.refuse.text_too_fast")
    hearing = (key for key, place in everyone.items() if own.is_heard_from(place))
    readers = tuple(reader for key in hearing for reader in table.party.phones[key].seats)
    said = line(f"online.chat.{own.standing}", name=seat.name, text=text)
    _add(table, ChatMessage(said, readers, is_open=own.standing == "open"))
    if own.standing == "open" and guests.is_remote(command.key):
        _tell_the_room(table, seat.id, text)


def _add(table: Table, message: ChatMessage) -> None:
    threads = {reader: _read_on(thread, reader, [message]) for reader, thread in _threads(table).items()}
    messages = (*table.record.chat, message)
    # This makes a large save, so it waits for a message that everyone knows of.
    if len(messages) > MOST_STORED and message.is_open:
        on_show = {id(each) for thread in threads.values() for each in thread.messages}
        messages = tuple(each for each in messages if id(each) in on_show)
    table.record.chat, table.chat = messages, ChatThreads(messages, threads)


def _tell_the_room(table: Table, seat: str, text: str) -> None:
    """People in a room look at each other and not at their phones, so the narrator reads it to them."""
    if guests.room_seats(table) and table.is_within(narration.CHATTER, ""):
        aloud = line("online.say.wrote", player=seat, text=text)
        narration.read_out(table, line("online.say.wrote_in_chat", player=seat), aloud)
