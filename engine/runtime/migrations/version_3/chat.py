"""Version 2 kept the open chat in the public log, and nowhere else."""

from engine.runtime.migrations.raw import Json


def take_from_log(party: Json, log: list[Json]) -> list[Json]:
    """Returns the messages. The log keeps only who wrote each."""
    messages = []
    for entry in (entry for entry in log if entry["line"]["key"] == "online.say.wrote"):
        player, text = entry["line"]["values"]["player"], entry["line"]["values"]["text"]
        said = {"key": "online.chat.open", "values": {"name": entry["names"][player], "text": text}}
        messages.append({"line": said, "readers": list(party["seats"]), "is_open": True})
        entry["in_the_room"] = entry["line"]
        entry["line"] = {"key": "online.say.wrote_in_chat", "values": {"player": player}}
    return messages
