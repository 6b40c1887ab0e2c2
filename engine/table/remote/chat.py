"""The table chat, for guests who have no microphone or no video. A message goes where a voice would."""

from engine.rules.refusals import Invalid, Refusal
from engine.table.queries import chat_threads, guests
from engine.table.state.commands import Chat
from engine.table.state.names import tidy
from engine.table.state.parts import ChatThreads
from engine.table.state.party import ChatMessage
from engine.table.state.rates import Rate
from engine.table.state.table import Table
from engine.table.voice import narration
from engine.wording.lines import line

# Beyond this, only the messages that some phone still shows are kept.
MOST_STORED = 1000
WRITING = Rate("chat", burst=8, seconds=3)


def follow(table: Table) -> None:
    if guests.has_remote_guests(table):
        table.chat = ChatThreads(table.evening.chat, chat_threads.by_reader(table))


def write(table: Table, command: Chat) -> None:
    seat, text = table.require_seat(command.key), tidy(command.text)
    if not guests.has_remote_guests(table):
        raise Refusal("online.refuse.no_chat")
    if not text:
        raise Invalid("table.refuse.needs_text")
    if len(text) > chat_threads.MESSAGE_LENGTH:
        raise Invalid("table.refuse.text_too_long", length=len(text), limit=chat_threads.MESSAGE_LENGTH)
    everyone = chat_threads.places(table)
    own = everyone[command.key]
    if not chat_threads.can_write(table, table.party.phones[command.key], seat.id, own):
        raise Refusal("online.refuse.not_heard")
    table.spend(WRITING, command.key, "table.refuse.text_too_fast")
    hearing = (key for key, place in everyone.items() if own.is_heard_from(place))
    readers = tuple(reader for key in hearing for reader in table.party.phones[key].seats)
    said = line(f"online.chat.{own.standing}", name=seat.name, text=text)
    _add(table, ChatMessage(said, readers, is_open=own.standing == "open", writer=seat.id))
    if own.standing == "open" and guests.is_remote(command.key):
        _tell_the_room(table, seat.id, text)


def _add(table: Table, message: ChatMessage) -> None:
    threads = {
        reader: chat_threads.read_on(thread, reader, [message])
        for reader, thread in chat_threads.by_reader(table).items()
    }
    messages = (*table.evening.chat, message)
    # This makes a large save, so it waits for a message that everyone knows of.
    if len(messages) > MOST_STORED and message.is_open:
        on_show = {id(each) for thread in threads.values() for each in thread.messages}
        messages = tuple(each for each in messages if id(each) in on_show)
    table.evening.chat, table.chat = messages, ChatThreads(messages, threads)


def _tell_the_room(table: Table, seat: str, text: str) -> None:
    """People in a room look at each other and not at their phones, so the narrator reads it to them."""
    if guests.room_seats(table) and table.is_within(narration.CHATTER, ""):
        aloud = line("online.say.wrote", player=seat, text=text)
        narration.read_out(table, line("online.say.wrote_in_chat", player=seat), aloud)
