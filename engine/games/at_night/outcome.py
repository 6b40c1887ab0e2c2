"""Leaving and winning."""

from collections.abc import Collection

from engine.games.at_night.state import THIEF, State
from engine.rules.events import Outbox
from engine.rules.results import Ending, Reveal
from engine.wording.lines import Line

VILLAGE = "village"


def side_of(state: State, player: str) -> str:
    return THIEF if player == state.thief else VILLAGE


def remove_leaver(state: State, player: str, out: Outbox) -> None:
    state.gone.append(player)
    if player in state.alive:
        state.alive.remove(player)
    out.record("at-night.recap.left", player=player)


def village_wins(state: State, out: Outbox) -> bool:
    if state.thief not in state.alive:
        _end(state, VILLAGE, out)
    return state.ending is not None


def thief_wins(state: State, out: Outbox) -> bool:
    villagers = len(state.alive) - 1
    if villagers <= 1:
        _end(state, THIEF, out)
    return state.ending is not None


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    out.say("at-night.say.the_thief", player=state.thief)
    return _reveal(state, first=[state.thief])


def _reveal(state: State, first: Collection[str]) -> tuple[Reveal, ...]:
    return tuple(
        Reveal(player, state.role(player), Line(f"at-night.role.{state.role(player)}"))
        for player in sorted(state.players, key=lambda player: player not in first)
    )


def _end(state: State, side: str, out: Outbox) -> None:
    winners = tuple(player for player in state.stayers() if side_of(state, player) == side)
    state.ending = Ending(winners, Line(f"at-night.wins.{side}"), _reveal(state, first=winners))
    if side == THIEF:
        out.say("at-night.say.win.thief", cue="win-thief")
        out.say("at-night.say.the_thief", player=state.thief)
    else:
        out.say("at-night.say.the_thief", player=state.thief)
        out.say("at-night.say.win.village", cue="win-village")
