"""Turns the database's raw JSON, at today's format version, into records. Each is decoded alone."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from engine.games import GAMES
from engine.rules.events import Event
from engine.rules.game import AnyGame
from engine.runtime.migrations.raw import Json, RawTables
from engine.table.state.party import Match
from engine.table.state.records import BoxRecord, Evening, FinishedMatch, Person, Records, evening_after

_Record = TypeVar("_Record")


def decode_records(tables: RawTables) -> tuple[Records | None, list[str]]:
    """The records that are whole, and for each that is not, what is wrong with it.

    Only JSON of the wrong shape counts as damage. Any other error is this program's fault, and is raised.
    """
    if tables and not any(tables.values()):
        return None, []
    damage: list[str] = []

    def each(name: str, decode: Callable[[Any], _Record], rows: Iterable[Any] | None = None) -> list[_Record]:
        whole = []
        # A table that is missing is read as one row that is of no shape at all.
        for row in tables.get(name, [None]) if rows is None else rows:
            try:
                whole.append(decode(row))
            except msgspec.ValidationError as error:
                damage.append(f"{name}: {error}")
        return whole

    box = each("box", partial(msgspec.convert, type=BoxRecord), tables.get("box") or [None])
    people = each("people", partial(msgspec.convert, type=Person))
    put_away = each("put_away", _evening)
    lists = {name: tables.get(name) for name in ("events", "log", "chat")}
    tonight = each(
        "evening", lambda row: _evening(msgspec.convert(row, Json) | lists), tables.get("evening") or [None]
    )
    records = Records(
        tonight[0] if tonight else evening_after(put_away),
        box[0] if box else BoxRecord(),
        {person.id: person for person in people},
        tuple(put_away),
        tuple(each("unfiled", partial(msgspec.convert, type=FinishedMatch))),
    )
    return records, damage


def _evening(row: object) -> Evening:
    evening = msgspec.convert(row, Evening)
    party = evening.party
    _game(party.game)
    party.settings = {
        game: _known_settings(GAMES[game], chosen) for game, chosen in party.settings.items() if game in GAMES
    }
    party.match = party.match and _typed_match(party.match)
    party.last_match = party.last_match and _typed_match(party.last_match)
    if match := party.match or party.last_match:
        evening.events = [_with_typed_fact(GAMES[match.game], event) for event in evening.events]
    return evening


def _game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise msgspec.ValidationError("It is of a game that this box does not have.")
    return GAMES[game_id]


def _typed_match(match: Match) -> Match:
    game, stored = _game(match.game), msgspec.convert(match.state, Json)
    state = {**stored, "settings": _known_settings(game, msgspec.convert(stored.get("settings"), Json))}
    announcement = tuple(_with_typed_fact(game, event) for event in match.announcement)
    return replace(match, state=msgspec.convert(state, game.state_type), announcement=announcement)


def _known_settings(game: AnyGame, stored: dict[str, Any]) -> dict[str, Any]:
    """A setting or a value that has been retired gives way to the default, and needs no migration."""
    return {key: value for key, value in stored.items() if _is_known(game, key, value)}


def _is_known(game: AnyGame, key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, game.settings_type)
    except msgspec.ValidationError:
        return False
    return True


def _with_typed_fact(game: AnyGame, event: Event) -> Event:
    return event if event.fact is None else replace(event, fact=msgspec.convert(event.fact, game.fact_type))
