"""Turns the database's raw JSON, at today's format version, into a record."""

from typing import Any

import msgspec
from msgspec.structs import replace

from engine.games import GAMES
from engine.rules.events import Event
from engine.rules.game import AnyGame
from engine.runtime.migrations.raw import RawTables
from engine.table.party import LogEntry, Match, Party, Record


def decode_record(tables: RawTables) -> Record | None:
    """Raises ValidationError, LookupError, ValueError or TypeError if the JSON is not of the right shape."""
    if not tables["party"] and not tables["log"]:
        return None
    (raw_party,) = tables["party"]
    record = _evening(raw_party, tables["events"], tables["log"])
    record.set_aside = [_evening(raw["party"], raw["events"], raw["log"]) for raw in tables["set_aside"]]
    return record


def _evening(raw_party: object, raw_events: object, raw_log: object) -> Record:
    party = msgspec.convert(raw_party, Party)
    party.settings = {
        game: _known_settings(GAMES[game], chosen) for game, chosen in party.settings.items() if game in GAMES
    }
    if party.game not in GAMES:
        raise LookupError(party.game)
    party.match = party.match and _typed_match(party.match)
    party.last_match = party.last_match and _typed_match(party.last_match)
    events = msgspec.convert(raw_events, list[Event])
    if match := party.match or party.last_match:
        events = [_with_typed_fact(GAMES[match.game], event) for event in events]
    return Record(party, events, msgspec.convert(raw_log, list[LogEntry]))


def _typed_match(match: Match) -> Match:
    game = GAMES[match.game]
    state = {**match.state, "settings": _known_settings(game, match.state["settings"])}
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
