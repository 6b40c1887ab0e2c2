"""What an open seat knows, and its wording."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engine.rules import play
from engine.rules.events import Event
from engine.rules.prompts import Prompt
from engine.rules.seat_view import Scene, Secrets
from engine.table.queries import asking, guests, pending
from engine.table.state import people
from engine.table.state.commands import ReadNotes
from engine.table.state.party import Seat
from engine.table.state.table import Table
from engine.views.models.answers import NotesView
from engine.views.models.phone import You
from engine.views.models.table import Entry
from engine.views.reader import Reader
from engine.wording.catalogue import language_of_wording
from engine.wording.lines import Line
from engine.wording.mentions import Noting
from engine.wording.translator import Names

# A view holds only the latest notes, so that a long game's views cost no more than a short one's.
NOTES_IN_A_VIEW = 40
# It holds fewer if they are long, as the messages of a chat are.
NOTE_LETTERS_IN_A_VIEW = 4000


class SeatKnowledge(Struct, frozen=True):
    seat: Seat
    host: bool
    hint: Line
    spoken_as: str
    hard_to_say: bool
    regular: bool
    playing: bool = False
    alive: bool = False
    secrets: Secrets = Secrets(None)
    prompts: tuple[Prompt, ...] = ()
    notes: list[Event] = []
    earlier_notes: int = 0


class Situation(Struct, frozen=True):
    """What is the same for every seat, worked out once."""

    scene: Scene | None
    host: str | None
    hint: Line
    phase_id: str
    is_held_up: bool
    # Some questions are withheld, because of that or because the narrator has not reached them.
    is_waiting: bool
    paused: bool
    eyes_shut: bool
    spoken_names: Names


def seat_knowledge(table: Table, seat: Seat, now: Situation) -> SeatKnowledge:
    match, is_host, spoken_as = table.party.match, seat.id == now.host, now.spoken_names[seat.id]
    hard_to_say = not seat.say_as and table.box.spelling.is_hard_to_say(seat.name, table.language)
    regular = people.is_regular(table, seat)
    if not (match and now.scene and seat.id in match.names):
        waiting = "sitting_out" if seat.sitting_out else "watching" if match else None
        waiting = waiting if seat.out_in_turn_after is None else "turn_out"
        hint = Line(f"table.hint.{waiting}") if waiting else now.hint
        return SeatKnowledge(seat, is_host, hint, spoken_as, hard_to_say, regular)
    game, state = table.game, match.state
    alive, secrets = seat.id in now.scene.alive, game.secrets(state, seat.id)
    prompts = asking.prompts(table, seat.id) if now.is_waiting else play.prompts_for(game, state, seat.id)
    # The dead are told to shut their eyes like the living, or they would see who wakes.
    is_out = not (alive or state.ending or now.eyes_shut)
    standing = pending.why_paused(table) if now.paused else _standing_of_the_dead(prompts) if is_out else None
    notes = _notes(table, seat.id, secrets)
    return SeatKnowledge(
        seat,
        is_host,
        Line(f"table.hint.{standing}") if standing else secrets.hint or now.hint,
        spoken_as,
        hard_to_say,
        regular,
        playing=True,
        alive=alive,
        secrets=replace(secrets, flash=None) if now.is_held_up else secrets,
        prompts=prompts,
        notes=notes[-NOTES_IN_A_VIEW:],
        earlier_notes=max(0, len(notes) - NOTES_IN_A_VIEW),
    )


def latest_notes(known: SeatKnowledge, reader: Reader, worded: Iterable[tuple[Event, Entry]]) -> list[Entry]:
    """Only the notes that are not `worded` already are put into words."""
    ready = {id(note): entry for note, entry in worded}
    entries: list[Entry] = []
    letters = 0
    for note in reversed(known.notes):
        if letters >= NOTE_LETTERS_IN_A_VIEW:
            break
        entries.append(ready.get(id(note)) or reader.entries([note])[0])
        letters += len(entries[-1].text)
    return entries[::-1]


def _standing_of_the_dead(prompts: tuple[Prompt, ...]) -> str:
    return "dead_writing" if any(prompt.text for prompt in prompts) else "dead"


def you_view(known: SeatKnowledge, reader: Reader) -> You:
    seat, secrets = known.seat, known.secrets
    return You(
        id=seat.id,
        name=seat.name,
        host=known.host,
        card=reader.card(secrets.card) if secrets.card else None,
        language=language_of_wording(reader.words.language),
        say_as=seat.say_as,
        spoken_as=known.spoken_as,
        hard_to_say=known.hard_to_say,
        regular=known.regular,
        sitting_out=seat.sitting_out,
        playing=known.playing,
        alive=known.alive,
        hint=reader.text(known.hint),
        stash=[reader.card(card) for card in secrets.stash],
        facts=reader.texts(secrets.facts),
        flash=reader.optional(secrets.flash),
    )


def read_notes(table: Table, command: ReadNotes) -> NotesView:
    seat = table.require_seat(command.key).id
    if table.in_lobby or seat not in table.match.names:
        return NotesView([])
    notes = _notes(table, seat, table.game.secrets(table.match.state, seat))
    words = Noting(guests.wording_for(table, command.key))
    return NotesView(Reader(words, table.names()).entries(notes), words.mentions)


def _notes(table: Table, seat: str, secrets: Secrets) -> list[Event]:
    notes = table.journal.notes[seat]
    return notes + table.journal.recap if secrets.sees_recap else notes
