"""Werewolf, from version 2 to 3, whose closing story and awards claim only what happened."""

from engine.runtime.migrations.raw import Json

_RECAP, _STORY = "werewolf.recap.", "werewolf.say.story."
# The sentences that are now always told, and the weight which says so.
_ESSENTIAL, _ESSENTIAL_WEIGHT = ("cursed", "ran_wild", "tanner", "executioner"), 5
_RESCUES = ("saved", "saved_self", "safe_in_jail", "took_the_blow", "cured")
# Those who may have needed no saving.
_HARDY = ("serial-killer", "elder", "cursed")

_NEWS_BEARERS = {
    "apprentice", "cupid", "cursed", "executioner", "gravedigger", "hexer", "jailer", "piper", "tracker",
    "wild-child",
}  # fmt: skip


def upgrade(state: Json, events: list[Json]) -> None:
    for event in _recap(events, "became"):
        if _values(event)["role"] == "werewolf":
            event["fact"] = {"type": "JoinedPack", "player": _values(event)["player"]}
    _drop_doubtful_rescues(state, events)
    state["highlights"] = [kept for kept in state.get("highlights", ()) if _is_borne_out(kept, state, events)]
    for kept in state["highlights"]:
        if kept["line"]["key"].removeprefix(_STORY) in _ESSENTIAL:
            kept["weight"] = _ESSENTIAL_WEIGHT
    for event in _recap(events, "model"):
        child = state["hands"][_values(event)["player"]]
        if "model" not in child.setdefault("marks", {}) and child["role"] == "wild-child":
            child["marks"]["deserted"] = ""
    # Version 2 had a moment for news at every dawn and dusk, so the next may have been counted on.
    has_begun = state.get("round", 0) > 0 or bool(state.get("left"))
    state["is_news_due"] = has_begun and not _NEWS_BEARERS.isdisjoint(state["deck"])


def _values(holder: Json) -> Json:
    values: Json = holder["line"].get("values", {})
    return values


def _recap(events: list[Json], kind: str, **values: str) -> list[Json]:
    return [
        event
        for event in events
        if event["line"]["key"].startswith(_RECAP + kind) and values.items() <= _values(event).items()
    ]


def _rescues(events: list[Json]) -> list[Json]:
    return [event for event in events if (event.get("fact") or {}).get("type") == "Saved"]


def _drop_doubtful_rescues(state: Json, events: list[Json]) -> None:
    counted = set()
    for event in _rescues(events):
        target, night = _values(event)["target"], event["round"]
        has_died = any(
            death["heading"] == event["heading"] for death in _recap(events, "died.", player=target)
        )
        is_dying = target in state.get("dying", {}) and night == state["round"]
        if has_died or is_dying or state["hands"][target]["dealt"] in _HARDY or (target, night) in counted:
            del event["fact"]
        counted.add((target, night))


def _is_borne_out(kept: Json, state: Json, events: list[Json]) -> bool:
    name, values = kept["line"]["key"].removeprefix(_STORY), _values(kept)

    def died_of(cause: str, player: str) -> bool:
        return cause in (state["hands"][player].get("cause_of_death"), state.get("dying", {}).get(player))

    match name:
        case "wronged" | "caught":
            return died_of("verdict", values["player"])
        case "betrayal" | "dug":
            return died_of("verdict", values["target"])
        case "poisoned":
            return died_of("poison", values["target"])
        case "hexed":
            target = values["target"]
            return bool(_recap(events, "kept_home", player=target)) and not _recap(
                events, "jailed", target=target
            )
        case "unbelieved":
            return all(hand["team"] == "village" or hand.get("in_pack") for hand in state["hands"].values())
        case _ if name in _RESCUES:
            return any(
                rescue["fact"]["player"] == values["player"]
                and values.get("round", rescue["round"]) == rescue["round"]
                and (name == "cured" or _values(rescue)["target"] == values.get("target", values["player"]))
                for rescue in _rescues(events)
            )
    return True
