"""Brings a version 1 game's state and events to version 2.

It works on raw JSON and imports no game, because the games go on changing and this step must not.
Version 2 adds typed facts, a heading on every note and line of the recap, and the list of who has left.
"""

from typing import Any

Json = dict[str, Any]

# The narrator's lines that open a night, and those that open a day, after the game's id.
_NIGHT_OPENERS = ("say.dusk", "say.quick_night", "say.night")
_DAY_OPENERS = ("say.day", "say.day_of_two")
_DEPARTURES = ("recap.left", "recap.died.leaving")


def upgrade_game(game: str, state: Json, events: list[Json]) -> None:
    """Changes the state, and the events in the order that they happened, in place."""
    fact_of = {"werewolf": _werewolf_fact, "at-night": _at_night_fact, "egghunt": _egghunt_fact}[game]
    left, is_night = [], False
    for event in events:
        key, values = event["line"]["key"].removeprefix(f"{game}."), event["line"].get("values", {})
        if key in _NIGHT_OPENERS + _DAY_OPENERS:
            is_night = key in _NIGHT_OPENERS
        if event["audience"] != "table" and not event.get("heading"):
            event["heading"] = _heading(event["round"], is_night)
        if key == "journey.entry":
            event["appendix"] = True
        if key in _DEPARTURES:
            left.append(values["player"])
        # A note whose fact names its reader has only that one player as its audience.
        if fact := fact_of(key, values, event["audience"][0]):
            event["fact"] = fact
    state["left"] = [*left, *state.get("leaving", ())]
    for nest in state.get("nests", {}).values():
        nest.pop("has_news", None)
        if "errand" in nest.get("plan", {}):
            nest["plan"]["side_question"] = nest["plan"].pop("errand")


def _heading(round_number: int, is_night: bool) -> Json:
    if not round_number:
        return {"key": "table.deal.title"}
    return {"key": "table.night" if is_night else "table.day", "values": {"round": round_number}}


def _werewolf_fact(key: str, values: Json, reader: str) -> Json | None:
    match key:
        case "say.deck":
            counts = {entry["key"]: entry["values"]["count"] for entry in values["deck"]["values"]["counts"]}
            werewolves, has_seer = counts["werewolf.count.werewolf"], "werewolf.count.seer" in counts
            return {"type": "Deck", "werewolves": werewolves, "has_seer": has_seer}
        case "say.found_dead" | "say.nobody_died":
            return {"type": "NightDeaths", "players": values.get("players", [])}
        case "say.role_was":
            return {"type": "RoleRevealed", **values}
        case "recap.votes":
            return {"type": "Votes", **values}
        case "note.saw_werewolf" | "note.saw_innocent" | "recap.saw_werewolf" | "recap.saw_innocent":
            seer, is_werewolf = values.get("player", reader), key.endswith("werewolf")
            return {"type": "Vision", "seer": seer, "target": values["target"], "is_werewolf": is_werewolf}
        case "note.protected":
            return {"type": "Protected", **values}
        case "recap.saved":
            return {"type": "Saved", "doctor": values["player"]}
        case "table.say.bot_reason":
            reason, fact = values["reason"], {"type": "Reason", "speaker": values["player"]}
            if reason["key"].startswith("werewolf.say.reason.claim"):
                fact |= {
                    "accused": reason["values"]["target"],
                    "vouched": reason["values"].get("players", []),
                }
            return fact
    return None


def _at_night_fact(key: str, values: Json, reader: str) -> Json | None:
    match key:
        case "say.police":
            return {"type": "PoliceSpared", **values}
        case "recap.voted" | "recap.voted_twice":
            weight = 2 if key == "recap.voted_twice" else 1
            return {"type": "Voted", "voter": values["player"], "target": values["target"], "weight": weight}
        case "recap.robbed":
            return {"type": "Robbed", "thief": values["player"]}
        case "recap.helped":
            return {"type": "Returned", "player": values["player"]}
    return None


def _egghunt_fact(key: str, values: Json, reader: str) -> Json | None:
    match key:
        case "say.died.lynch":
            return {"type": "Killed", "killer": values["hammer"], "cause": "lynch"}
        case "recap.died.lynch" | "recap.died.attack" | "recap.died.poison":
            return {"type": "Killed", "killer": values["killer"], "cause": key.removeprefix("recap.died.")}
        case "say.lynch_failed" | "recap.too_tough":
            return {"type": "Survived", **values}
        case "recap.saved":
            return {"type": "Saved", "healer": values["player"]}
        case "trade.offered.swap" | "trade.offered.give":
            return {"type": "Offered", "player": values["player"]}
        case "recap.traded.swap" | "recap.traded.give":
            return {"type": "Traded", "players": [values["player"], values["target"]]}
        case "recap.stole":
            return {"type": "Theft", "thief": values["player"], "victim": values["target"]}
    return _egghunt_note_fact(key, values, reader)


def _egghunt_note_fact(key: str, values: Json, reader: str) -> Json | None:
    match key:
        case "note.stole":
            return {"type": "Theft", "thief": reader, "victim": values["target"]}
        case "note.robbed_by":
            return {"type": "Theft", "thief": values["thief"], "victim": reader}
        case "note.scared":
            return {"type": "ScaredOff", "target": values["target"]}
        case "note.no_fork":
            return {"type": "NoFork", **values}
        case "note.pull" | "note.no_pull":
            return {"type": "Sensed", "target": values["target"], "magnetic": key == "note.pull"}
        case "note.group" | "note.honesty":
            return {
                "type": "Checked",
                "target": values["target"],
                "reading": values[key.removeprefix("note.")],
            }
    return None
