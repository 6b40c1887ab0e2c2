"""The part of a view that is one seat's own."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct, structs

from engine.rules import play
from engine.rules.events import Event
from engine.rules.prompts import Choice, Prompt
from engine.rules.seat_view import Card, Scene, Secrets
from engine.table import running
from engine.table.party import Seat
from engine.table.table import Table
from engine.views.public import Json, entries
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import Names, translator

_NO_SECRETS = Secrets(None)


class _Known(Struct, frozen=True):
    """All that goes into a seat's part. While this stays equal, so do the bytes."""

    seat: Seat
    host: bool
    playing: bool
    alive: bool
    hint: Line
    secrets: Secrets = _NO_SECRETS
    scope: str = ""
    prompts: tuple[Prompt, ...] = ()
    notes: list[Event] = []


def seatless(claim: Json | None = None) -> bytes:
    return msgspec.json.encode({"you": None, "prompts": [], "notes": [], "claim": claim})


class PrivateViews:
    """Most commands change few seats' parts, so each is worded again only when it has changed."""

    def __init__(self) -> None:
        self._names: Names = {}
        self._parts: dict[str, tuple[_Known, bytes]] = {}

    def by_key(self, table: Table, scene: Scene | None, names: Names) -> dict[str, bytes]:
        earlier = self._parts if names == self._names else {}
        parts = {}
        for known in _knowledge(table, scene):
            key = known.seat.key or ""
            cached = earlier.get(key)
            parts[key] = cached if cached and cached[0] == known else (known, _worded(known, names))
        self._names, self._parts = names, parts
        by_key = {key: part for key, (_, part) in parts.items()}
        if (request := table.live.request) and request.new_key:
            by_key[request.new_key] = seatless({"seat": request.seat, "announced": request.announced})
        return by_key


def _knowledge(table: Table, scene: Scene | None) -> Iterable[_Known]:
    host, game, match, paused = table.host, table.game, table.party.match, table.paused
    scope, hint = (running.phase_id(table), table.phase.hint) if match else ("", Line("table.lobby.hint"))
    interrupted, eyes_shut = table.is_call_interrupted, table.eyes_shut
    for seat in table.party.seats.values():
        if seat.is_bot:
            continue
        if not (match and scene and seat.id in match.names):
            waiting = "sitting_out" if seat.sitting_out else "watching" if match else None
            yield _Known(
                seat, seat.id == host, False, False, Line(f"table.hint.{waiting}") if waiting else hint
            )
            continue
        alive, secrets, notes = (
            seat.id in scene.alive,
            game.secrets(match.state, seat.id),
            table.journal.notes[seat.id],
        )
        prompts = () if paused or interrupted else play.prompts_for(game, match.state, seat.id)
        # With eyes shut the dead do as the living do, or they would see who wakes.
        is_out = not (alive or match.state.ending or eyes_shut)
        standing = "paused" if paused else ("dead_writing" if prompts else "dead") if is_out else None
        yield _Known(
            seat,
            seat.id == host,
            True,
            alive,
            Line(f"table.hint.{standing}") if standing else hint,
            structs.replace(secrets, flash=None) if interrupted else secrets,
            scope,
            prompts,
            notes + table.journal.recap if secrets.sees_recap else notes.copy(),
        )


def _worded(known: _Known, names: Names) -> bytes:
    seat, secrets = known.seat, known.secrets
    you = {
        "id": seat.id,
        "name": seat.name,
        "host": known.host,
        "card": secrets.card and worded_card(secrets.card, names),
        "say_as": seat.say_as,
        "sitting_out": seat.sitting_out,
        "playing": known.playing,
        "alive": known.alive,
        "hint": translator(DEFAULT_LANGUAGE).text(known.hint, names),
        "stash": [worded_card(card, names) for card in secrets.stash],
        "facts": [translator(DEFAULT_LANGUAGE).text(fact, names) for fact in secrets.facts],
        "flash": _optional(secrets.flash, names),
    }
    prompts = [_prompt(prompt, known.scope, names) for prompt in known.prompts]
    return msgspec.json.encode(
        {"you": you, "prompts": prompts, "notes": entries(known.notes, names), "claim": None}
    )


def worded_card(card: Card, names: Names) -> Json:
    return {
        "id": card.id,
        "name": translator(DEFAULT_LANGUAGE).text(card.name, names),
        "text": translator(DEFAULT_LANGUAGE).text(card.text, names),
        "facts": [translator(DEFAULT_LANGUAGE).text(fact, names) for fact in card.facts],
    }


def _prompt(prompt: Prompt, scope: str, names: Names) -> Json:
    field = prompt.text
    return {
        "id": scope + prompt.key,
        "kind": prompt.kind,
        "title": translator(DEFAULT_LANGUAGE).text(prompt.title, names),
        "help": _optional(prompt.help, names),
        "choices": [_choice(choice, names) for choice in prompt.choices],
        "chosen": prompt.chosen,
        "final": prompt.final,
        "aside": prompt.aside,
        "among": prompt.among,
        "text": field
        and {
            "limit": field.limit,
            "value": field.value,
            "thread": None
            if field.thread is None
            else [translator(DEFAULT_LANGUAGE).text(said, names) for said in field.thread],
        },
    }


def _choice(choice: Choice, names: Names) -> Json:
    shown: dict[str, Any] = {"id": choice.id, "label": _optional(choice.label, names) or names[choice.id]}
    if choice.detail:
        shown["detail"] = translator(DEFAULT_LANGUAGE).text(choice.detail, names)
    if choice.art:
        shown["art"] = choice.art
    if choice.minor:
        shown["minor"] = True
    return shown


def _optional(said: Line | None, names: Names) -> str | None:
    return translator(DEFAULT_LANGUAGE).text(said, names) if said else None
