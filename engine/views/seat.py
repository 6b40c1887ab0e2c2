"""Builds the part of a view that is one phone's own."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct, structs

from engine.rules import play
from engine.rules.events import Event
from engine.rules.prompts import Choice, Prompt
from engine.rules.seat_view import Scene, Secrets
from engine.table.match import running
from engine.table.party import Seat
from engine.table.table import Table
from engine.views.models.phone import ChoiceView, ClaimView, OwnView, PromptView, TextView, You
from engine.views.reader import Reader
from engine.wording.lines import Line
from engine.wording.translator import Names, translator

_NO_SECRETS = Secrets(None)


class _Known(Struct, frozen=True):
    """All that goes into a phone's part. While this stays equal, so does the encoded part."""

    language: str
    seat: Seat
    host: bool
    playing: bool
    alive: bool
    hint: Line
    secrets: Secrets = _NO_SECRETS
    phase_id: str = ""
    prompts: tuple[Prompt, ...] = ()
    notes: list[Event] = []


class OwnViews:
    """Most commands change few phones' parts, so each part is worded again only when it has changed."""

    def __init__(self) -> None:
        self._names: Names = {}
        self._parts: dict[str, tuple[_Known, bytes]] = {}

    def by_key(self, table: Table, scene: Scene | None, names: Names) -> dict[str, bytes]:
        earlier = self._parts if names == self._names else {}
        parts = {}
        for key, known in _knowledge(table, scene):
            cached = earlier.get(key)
            if not cached or cached[0] != known:
                cached = known, msgspec.json.encode(_worded(known, Reader(translator(known.language), names)))
            parts[key] = cached
        self._names, self._parts = names, parts
        by_key = {key: part for key, (_, part) in parts.items()}
        if (request := table.request) and request.new_key:
            claim = ClaimView(request.seat, request.announced)
            by_key[request.new_key] = msgspec.json.encode(OwnView(claim=claim))
        return by_key


def _knowledge(table: Table, scene: Scene | None) -> Iterator[tuple[str, _Known]]:
    host, game, match, paused = table.host, table.game, table.party.match, table.paused
    phase_id, hint = (running.phase_id(table), table.phase.hint) if match else ("", Line("table.lobby.hint"))
    interrupted, eyes_shut = table.is_call_interrupted, table.eyes_shut
    for key, phone in table.party.phones.items():
        seat = table.require_seat(key)
        if not (match and scene and seat.id in match.names):
            waiting = "sitting_out" if seat.sitting_out else "watching" if match else None
            own_hint = Line(f"table.hint.{waiting}") if waiting else hint
            yield key, _Known(phone.language, seat, seat.id == host, False, False, own_hint)
            continue
        alive, secrets = seat.id in scene.alive, game.secrets(match.state, seat.id)
        notes = table.journal.notes[seat.id]
        prompts = () if paused or interrupted else play.prompts_for(game, match.state, seat.id)
        # The dead are told to shut their eyes like the living, or they would see who wakes.
        is_out = not (alive or match.state.ending or eyes_shut)
        standing = "paused" if paused else ("dead_writing" if prompts else "dead") if is_out else None
        known = _Known(
            phone.language,
            seat,
            seat.id == host,
            True,
            alive,
            Line(f"table.hint.{standing}") if standing else hint,
            structs.replace(secrets, flash=None) if interrupted else secrets,
            phase_id,
            prompts,
            notes + table.journal.recap if secrets.sees_recap else notes.copy(),
        )
        yield key, known


def _worded(known: _Known, reader: Reader) -> OwnView:
    seat, secrets = known.seat, known.secrets
    you = You(
        id=seat.id,
        name=seat.name,
        host=known.host,
        card=reader.card(secrets.card) if secrets.card else None,
        say_as=seat.say_as,
        sitting_out=seat.sitting_out,
        playing=known.playing,
        alive=known.alive,
        hint=reader.text(known.hint),
        stash=[reader.card(card) for card in secrets.stash],
        facts=reader.texts(secrets.facts),
        flash=reader.optional(secrets.flash),
    )
    prompts = [_prompt(prompt, seat.id, known.phase_id, reader) for prompt in known.prompts]
    return OwnView(you, prompts, reader.entries(known.notes))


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
