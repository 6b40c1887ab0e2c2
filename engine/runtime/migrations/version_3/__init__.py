"""From version 2 to 3."""

from engine.runtime.migrations.raw import RawTables
from engine.runtime.migrations.version_3 import games, lines, moments, names, records


def upgrade(tables: RawTables) -> None:
    tonight = [
        {"party": party, "events": tables["events"], "log": tables["log"]} for party in tables["party"]
    ]
    for evening in (*tonight, *tables["set_aside"]):
        names.upgrade(evening["party"], evening.get("log", []))
        if match := evening["party"]["match"] or evening["party"].get("last_match"):
            games.upgrade_game(match["game"], match["state"], evening["events"])
            moments.upgrade([*evening["events"], *match.get("announcement", ())])
    lines.upgrade(tables)
    records.upgrade(tables)
