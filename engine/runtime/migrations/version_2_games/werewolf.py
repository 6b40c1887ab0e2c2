"""Werewolf, from version 1 to 2: a hand for each player, and a night whose effects all settle at dawn."""

from collections.abc import Iterable

from engine.runtime.migrations.raw import Json

# Version 1's roles in the order of their calls, each with its power.
_POWERS = {"werewolf": "attack", "doctor": "protect", "seer": "see", "villager": None}
_STAGES = {"deal": "opening", "dusk": "nightfall", "quick": "turn"}
_RENAMED = {
    "say.wake.werewolf": "say.wake.pack",
    "say.sleep.werewolf": "say.sleep.pack",
    "say.sleep.doctor": "say.sleep.role",
    "say.sleep.seer": "say.sleep.role",
    "say.coach.werewolf": "say.coach.pack",
    "say.coach.day": "say.coach.majority",
    "recap.voted_out": "recap.died.verdict",
    "recap.left": "recap.died.left",
}
# Version 1 recorded these as each call ended. Dawn now records them, so tonight's would come twice.
_RECORDED_AT_DAWN = ("recap.protect", "recap.saved", "recap.saw_werewolf", "recap.saw_innocent")
# How much the closing story makes of a moment.
_PLAIN, _GREAT = 2, 4


def _key(event: Json) -> str:
    return str(event["line"]["key"].removeprefix("werewolf."))


def fact_of(key: str, values: Json, reader: str) -> Json | None:
    match key:
        case "say.deck":
            counts = {entry["key"]: entry["values"]["count"] for entry in values["deck"]["values"]["counts"]}
            pack, seers = counts["werewolf.count.werewolf"], counts.get("werewolf.count.seer", 0)
            return {"type": "Deck", "pack": pack, "visionaries": seers}
        case "say.found_dead" | "say.nobody_died":
            return {"type": "NightDeaths", "players": values.get("players", [])}
        case "say.role_was":
            return {
                "type": "Revealed",
                "player": values["player"],
                "with_werewolves": values["role"] == "werewolf",
            }
        case "recap.votes":
            return {"type": "Votes", **values}
        case "note.saw_werewolf" | "note.saw_innocent" | "recap.saw_werewolf" | "recap.saw_innocent":
            seer, is_werewolf = values.get("player", reader), key.endswith("werewolf")
            return {"type": "Vision", "player": seer, "target": values["target"], "is_werewolf": is_werewolf}
        case "note.protected":
            return {"type": "Protected", **values}
        case "recap.saved":
            return {"type": "Saved", "player": values["player"]}
        case "table.say.bot_reason":
            return _reason(values["player"], values["reason"])
    return None


def _reason(speaker: str, reason: Json) -> Json:
    if not reason["key"].startswith("werewolf.say.reason.claim"):
        return {"type": "Reason", "speaker": speaker}
    accused, vouched = reason["values"]["target"], reason["values"].get("players", [])
    return {"type": "Claim", "speaker": speaker, "accused": accused, "vouched": vouched}


def rename_lines(events: Iterable[Json]) -> None:
    for event in events:
        if renamed := _RENAMED.get(old := _key(event)):
            event["line"]["key"] = f"werewolf.{renamed}"
            if renamed == "say.sleep.role":
                event["line"]["values"] = {"role": old.rpartition(".")[2]}


def upgrade_state(state: Json, events: list[Json]) -> None:
    roles, stage = state["roles"], state["stage"]
    if stage not in ("deal", "day"):
        state["night"] = _night(state)
        events[:] = [e for e in events if e["round"] != state["round"] or _key(e) not in _RECORDED_AT_DAWN]
    causes = _causes_of_death(state, events)
    state |= {
        "deck": sorted(roles.values(), key=list(_POWERS).index),
        "hands": {player: _hand(player, roles, causes.get(player)) for player in state["players"]},
        "part": {"deal": "opening", "day": "day"}.get(stage, "night"),
        "stage": "story" if state["ending"] else _STAGES.get(stage, stage),
        "day": {"votes": state["votes"]},
        "ghosts": [player for player in state["players"] if player not in state["alive"]],
        "shown_roles": {player: roles[player] for player in state["revealed"]},
        "first_out": [player for player, cause in causes.items() if cause != "left"][:1],
        "highlights": list({told["line"]["key"]: told for told in reversed(_highlights(events))}.values())[
            ::-1
        ],
    }
    for retired in ("roles", "called", "picks", "votes", "attacked", "protected", "leaving", "revealed"):
        del state[retired]


def _hand(player: str, roles: dict[str, str], cause_of_death: str | None) -> Json:
    role = roles[player]
    hand: Json = {
        "dealt": role,
        "role": role,
        "call": role,
        "team": "village",
        "cause_of_death": cause_of_death,
    }
    if role == "werewolf":
        mates = [mate for mate, card in roles.items() if card == role and mate != player]
        hand |= {"team": "werewolves", "in_pack": True, "mates": mates}
    return hand


def _night(state: Json) -> Json:
    roles, stage, picks = state["roles"], state["stage"], state["picks"]
    night = {
        "leaving": state["leaving"],
        "picks": {
            player: {power: pick} for player, pick in picks.items() if (power := _POWERS[roles[player]])
        },
    }
    if stage == "quick":
        suspects = {player: pick for player, pick in picks.items() if not _POWERS[roles[player]]}
        return night | {"steps": 1, "answers": {p: [pick] for p, pick in picks.items()}, "suspects": suspects}
    calls = ["pack", *(role for role in ("doctor", "seer") if role in roles.values())]
    called = "pack" if stage == "dusk" or state["called"] == "werewolf" else state["called"]
    has_pack_chosen = called != "pack" or stage == "sleep"
    return night | {
        "calls": calls[calls.index(called) :],
        "victims": state["attacked"] if has_pack_chosen else None,
    }


def _causes_of_death(state: Json, events: list[Json]) -> dict[str, str]:
    """In the order of dying."""
    causes: dict[str, str] = {}
    for event in events:
        values = event["line"].get("values", {})
        if _key(event) == "say.found_dead":
            causes |= dict.fromkeys(values["players"], "pack")
        elif _key(event) in ("recap.voted_out", "recap.left"):
            causes[values["player"]] = "left" if _key(event) == "recap.left" else "verdict"
    return {player: cause for player, cause in causes.items() if player not in state["alive"]}


def _highlights(events: list[Json]) -> list[Json]:
    told = []
    for event in events:
        values = event["line"].get("values", {})
        if _key(event) == "recap.saved" and values["player"] != values["target"]:
            told.append(_highlight(_GREAT, "saved", values))
        elif _key(event) == "recap.voted_out":
            name = "caught" if values["role"] == "werewolf" else "wronged"
            told.append(_highlight(_PLAIN, name, values | {"round": event["round"]}))
    return told


def _highlight(weight: int, name: str, values: Json) -> Json:
    return {"weight": weight, "line": {"key": f"werewolf.say.story.{name}", "values": values}}
