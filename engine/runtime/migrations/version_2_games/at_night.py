"""At Night, from version 1 to 2."""

from engine.runtime.migrations.raw import Json


def fact_of(key: str, values: Json, reader: str) -> Json | None:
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
