"""Brings a version 1 game's state and events to version 2, with a file for each game.

It works on raw JSON and imports no game, because the games go on changing and this step must not.
Version 2 adds typed facts, a heading on every note and line of the recap, and the list of who has left.
"""

from collections.abc import Sequence

from engine.runtime.migrations.raw import Json
from engine.runtime.migrations.version_2_games import at_night, egghunt, werewolf

_FACT_OF = {"werewolf": werewolf.fact_of, "at-night": at_night.fact_of, "egghunt": egghunt.fact_of}
# The narrator's lines that open a night, and those that open a day, after the game's id.
_NIGHT_OPENERS = ("say.dusk", "say.quick_night", "say.night")
_DAY_OPENERS = ("say.day", "say.day_of_two")
_DEPARTURES = ("recap.left", "recap.died.leaving")


def upgrade_game(game: str, state: Json, events: list[Json], announcement: Sequence[Json] = ()) -> None:
    """Changes in place the state, the events in the order that they happened, and the latest announcement."""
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
        if fact := _FACT_OF[game](key, values, event["audience"][0]):
            event["fact"] = fact
    state["left"] = [*left, *state.get("leaving", ())]
    if game == "egghunt":
        egghunt.upgrade_state(state)
    elif game == "werewolf":
        werewolf.upgrade_state(state, events)
        werewolf.rename_lines([*events, *announcement])


def _heading(round_number: int, is_night: bool) -> Json:
    if not round_number:
        return {"key": "table.deal.title"}
    return {"key": "table.night" if is_night else "table.day", "values": {"round": round_number}}
