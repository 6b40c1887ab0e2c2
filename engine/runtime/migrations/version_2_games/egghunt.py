"""Egghunt, from version 1 to 2."""

from engine.runtime.migrations.raw import Json


def upgrade_state(state: Json) -> None:
    for nest in state["nests"].values():
        nest.pop("has_news", None)
        if "errand" in nest.get("plan", {}):
            nest["plan"]["side_question"] = nest["plan"].pop("errand")


def fact_of(key: str, values: Json, reader: str) -> Json | None:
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
    return _note_fact(key, values, reader)


def _note_fact(key: str, values: Json, reader: str) -> Json | None:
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
