"""The table chat, for guests who have no microphone or no video. A message goes where a voice would."""

from engine.rules.audience import Camera, Place
from engine.rules.refusals import Invalid, Refusal
from engine.table.commands import Chat
from engine.table.match import log, narration
from engine.table.parts import ChatThread
from engine.table.party import Phone
from engine.table.rates import Rate
from engine.table.remote import call, guests
from engine.table.seats.names import tidy
from engine.table.table import Table
from engine.wording.lines import line

MESSAGE_LENGTH = 200
THREAD_LENGTH = 20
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
    """It starts afresh when a seat moves onto the phone, whose player must not read what the pack wrote."""
    thread = table.chat.get(key, ChatThread())
    return thread if set(thread.seats).issuperset(table.party.phones[key].seats) else ChatThread()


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
    message = line(f"online.chat.{own.standing}", name=seat.name, text=text)
    threads = {key: thread_of(table, key) for key in everyone}
    for key, thread in threads.items():
        if own.is_heard_from(everyone[key]):
            lines = (*thread.lines, message)[-THREAD_LENGTH:]
            threads[key] = ChatThread(lines, thread.count + 1, table.party.phones[key].seats)
    table.chat = threads
    if own.standing == "open":
        _tell_the_room(table, command.key, seat.id, text)


def _tell_the_room(table: Table, key: str, seat: str, text: str) -> None:
    """People in a room look at each other and not at their phones, so the narrator reads it to them."""
    said = line("online.say.wrote", player=seat, text=text)
    if guests.is_remote(key) and guests.room_seats(table) and table.is_within(narration.CHATTER, ""):
        narration.say(table, said, chatter=True)
    else:
        log.add(table, log.entry(table, said, spoken=False))
