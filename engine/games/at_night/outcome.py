"""Leaving and winning."""

from collections.abc import Collection

from engine.games.at_night import story
from engine.games.at_night.state import THIEF, State
from engine.rules.events import Moment, Outbox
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


def check_for_village_win(state: State) -> None:
    if state.thief not in state.alive:
        state.winning_side = VILLAGE


def check_for_thief_win(state: State) -> None:
    villagers = len(state.alive) - 1
    if villagers <= 1:
        state.winning_side = THIEF


def tell_story(state: State, out: Outbox) -> None:
    """The game is decided. The story has a stage of its own, so that no screen shows the winners early."""
    state.stage, state.named = "story", None
    state.unready.clear()
    story.tell(state, out)


def declare_winners(state: State, out: Outbox) -> None:
    side = state.winning_side
    winners = tuple(player for player in state.stayers() if side_of(state, player) == side)
    first_out = (state.first_out,) if state.first_out else ()
    state.ending = Ending(winners, Line(f"at-night.wins.{side}"), _reveal(state, first=winners), first_out)
    out.mark(Moment.RESULT, f"at-night.say.win.{side}", cue="win-thief" if side == THIEF else "win-village")


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    out.say("at-night.say.the_thief", player=state.thief)
    return _reveal(state, first=[state.thief])


def _reveal(state: State, first: Collection[str]) -> tuple[Reveal, ...]:
    return tuple(
        Reveal(player, state.role(player), Line(f"at-night.role.{state.role(player)}"))
        for player in sorted(state.players, key=lambda player: player not in first)
    )
