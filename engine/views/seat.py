"""Builds the part of a view that is one phone's own."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct, structs

from engine.rules import play
from engine.rules.events import Event
from engine.rules.prompts import Choice, Prompt
from engine.rules.seat_view import Scene, Secrets
from engine.table.commands import ReadNotes
from engine.table.controls import requests
from engine.table.match import running
from engine.table.party import Seat
from engine.table.table import Table
from engine.views.models.answers import NotesView
from engine.views.models.phone import ChoiceView, ClaimView, OwnView, PromptView, TextView, You
from engine.views.reader import Reader, phone_reader, voice_reader
from engine.wording.lines import Line
from engine.wording.translator import Names, translator

_NO_SECRETS = Secrets(None)
# A view holds only the latest notes, so that a long game's views cost no more than a short one's.
NOTES_IN_A_VIEW = 40


class _Known(Struct, frozen=True):
    """All that goes into a phone's part. While this stays equal, so does the encoded part."""

    language: str
    seat: Seat
    host: bool
    hint: Line
    spoken_as: str
    hard_to_say: bool
    evening_question: bool
    asked: Line | None
    playing: bool = False
    alive: bool = False
    secrets: Secrets = _NO_SECRETS
    phase_id: str = ""
    prompts: tuple[Prompt, ...] = ()
    notes: list[Event] = []
    earlier_notes: int = 0


class OwnViews:
    """Most commands change few phones' parts, so each part is worded again only when it has changed."""

    def __init__(self) -> None:
        self._names: Names = {}
        self._parts: dict[str, tuple[_Known, bytes]] = {}

    def by_key(self, table: Table, scene: Scene | None, names: Names) -> dict[str, bytes]:
        earlier = self._parts if names == self._names else {}
        parts = {}
        for key, known in _knowledge(table, scene, names):
            cached = earlier.get(key)
            if not cached or cached[0] != known:
                cached = known, msgspec.json.encode(_worded(known, Reader(translator(known.language), names)))
            parts[key] = cached
        self._names, self._parts = names, parts
        by_key = {key: part for key, (_, part) in parts.items()}
        return {key: msgspec.json.encode(own) for key, own in _without_a_seat(table)} | by_key


def read_notes(table: Table, command: ReadNotes) -> NotesView:
    seat = table.require_seat(command.key).id
    if table.in_lobby or seat not in table.match.names:
        return NotesView([])
    notes = _notes(table, seat, table.game.secrets(table.match.state, seat))
    return NotesView(phone_reader(table, command.key).entries(notes))


def _without_a_seat(table: Table) -> Iterator[tuple[str, OwnView]]:
    for key, reason in table.evening.turned_away.items():
        yield key, OwnView(message=phone_reader(table, key).text(reason))
    if (request := table.request) and request.kind == "takeover":
        claim = ClaimView(request.seat, request.heard, requests.code(request))
        asked = Reader(translator(request.language)).optional(_asked(table, request.key))
        yield request.key, OwnView(claim=claim, asked=asked)


def _asked(table: Table, key: str) -> Line | None:
    """How the request that this phone has made stands."""
    if (request := requests.own(table, key)) is None:
        return None
    return Line(f"table.asked.{'heard' if request.heard else 'at_dawn' if table.eyes_shut else 'waiting'}")


def _knowledge(table: Table, scene: Scene | None, names: Names) -> Iterator[tuple[str, _Known]]:
    host, match, spoken = table.host, table.party.match, voice_reader(table, names).names
    phase_id, hint = (running.phase_id(table), table.phase.hint) if match else ("", Line("table.lobby.hint"))
    for key, phone in table.party.phones.items():
        seat = table.require_seat(key)
        waiting = "sitting_out" if seat.sitting_out else "watching" if match else None
        is_dealt = match is not None and seat.id in match.names
        known = _Known(
            phone.language,
            seat,
            seat.id == host,
            Line(f"table.hint.{waiting}") if waiting and not is_dealt else hint,
            spoken[seat.id],
            not seat.say_as and table.box.spelling.is_hard_to_say(seat.name),
            table.is_undecided,
            _asked(table, key),
        )
        yield key, _with_secrets(known, table, scene, phase_id) if scene and is_dealt else known


def _with_secrets(known: _Known, table: Table, scene: Scene, phase_id: str) -> _Known:
    seat, game, state, paused = known.seat.id, table.game, table.match.state, table.paused
    alive, secrets = seat in scene.alive, game.secrets(state, seat)
    # Eyes are open and people are moving about, so nothing may be on show that differs between phones.
    is_held_up = paused or table.is_call_interrupted
    prompts = () if is_held_up else play.prompts_for(game, state, seat)
    # The dead are told to shut their eyes like the living, or they would see who wakes.
    is_out = not (alive or state.ending or table.eyes_shut)
    standing = "paused" if paused else ("dead_writing" if prompts else "dead") if is_out else None
    notes = _notes(table, seat, secrets)
    return structs.replace(
        known,
        playing=True,
        alive=alive,
        hint=Line(f"table.hint.{standing}") if standing else known.hint,
        secrets=structs.replace(secrets, flash=None) if is_held_up else secrets,
        phase_id=phase_id,
        prompts=prompts,
        notes=notes[-NOTES_IN_A_VIEW:],
        earlier_notes=max(0, len(notes) - NOTES_IN_A_VIEW),
    )


def _notes(table: Table, seat: str, secrets: Secrets) -> list[Event]:
    notes = table.journal.notes[seat]
    return notes + table.journal.recap if secrets.sees_recap else notes


def _worded(known: _Known, reader: Reader) -> OwnView:
    seat, secrets = known.seat, known.secrets
    you = You(
        id=seat.id,
        name=seat.name,
        host=known.host,
        card=reader.card(secrets.card) if secrets.card else None,
        say_as=seat.say_as,
        spoken_as=known.spoken_as,
        hard_to_say=known.hard_to_say,
        sitting_out=seat.sitting_out,
        playing=known.playing,
        alive=known.alive,
        hint=reader.text(known.hint),
        stash=[reader.card(card) for card in secrets.stash],
        facts=reader.texts(secrets.facts),
        flash=reader.optional(secrets.flash),
    )
    prompts = [_prompt(prompt, seat.id, known.phase_id, reader) for prompt in known.prompts]
    return OwnView(
        you,
        prompts,
        reader.entries(known.notes),
        known.earlier_notes,
        asked=reader.optional(known.asked),
        evening_question=known.evening_question,
    )


def _prompt(prompt: Prompt, seat: str, phase_id: str, reader: Reader) -> PromptView:
    text = None
    if field := prompt.text:
        text = TextView(
            field.limit, field.value, None if field.thread is None else reader.texts(field.thread)
        )
    return PromptView(
        id=running.prompt_id(seat, phase_id, prompt.key),
        seat=seat,
        kind=prompt.kind,
        title=reader.text(prompt.title),
        help=reader.optional(prompt.help),
        choices=[_choice(choice, reader) for choice in prompt.choices],
        chosen=prompt.chosen,
        final=prompt.final,
        aside=prompt.aside,
        among=prompt.among,
        text=text,
    )


def _choice(choice: Choice, reader: Reader) -> ChoiceView:
    label = reader.text(choice.label) if choice.label else reader.names[choice.id]
    return ChoiceView(choice.id, label, reader.optional(choice.detail), choice.art, choice.minor)
