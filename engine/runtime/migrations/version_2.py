"""From version 1 to 2: phones are apart from seats, and the log holds lines in place of sentences."""

from typing import Any

from engine.runtime.migrations.raw import RawTables
from engine.runtime.migrations.version_2_games import upgrade_game


def upgrade(tables: RawTables) -> None:
    tables["log"] = [_log_entry(remark) for remark in tables.pop("remarks")]
    tables["set_aside"] = []
    for party in tables["party"]:
        _part_phones_from_seats(party)
        if match := party["match"]:
            upgrade_game(match["game"], match["state"], tables["events"], match["announcement"])
            match["active_round"] = match["state"]["round"]
        else:
            # They belong to a game whose results have been left.
            tables["events"] = []


def _log_entry(remark: dict[str, Any]) -> dict[str, Any]:
    return {"line": {"key": "table.verbatim", "values": {"text": remark["text"]}}, "spoken": remark["spoken"]}


def _part_phones_from_seats(party: dict[str, Any]) -> None:
    party["phones"] = {}
    for seat in party["seats"].values():
        key = seat.pop("key")
        seat["kind"] = "bot" if key is None else "person"
        if key is not None:
            party["phones"][key] = {"language": "en", "seats": [seat["id"]]}
