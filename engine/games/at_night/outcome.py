"""Leaving and winning."""

from engine.games.at_night import story, tableaus
from engine.games.at_night.state import THIEF, State
from engine.rules.events import Moment, Outbox
from engine.rules.finale import Finale
from engine.rules.results import Reveal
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


def _tell_story(state: State, out: Outbox) -> None:
    state.named = None
    story.tell(state, out)


def _announce(state: State, winners: tuple[str, ...], out: Outbox) -> None:
    side = state.winning_side
    out.mark(Moment.RESULT, f"at-night.say.win.{side}", cue="win-thief" if side == THIEF else "win-village")


def end_early(state: State, out: Outbox) -> tuple[Reveal, ...]:
    out.say("at-night.say.the_thief", player=state.thief)
    out.show(tableaus.turned_over(state, state.thief))
    return FINALE.reveal(state, first=[state.thief])


FINALE = Finale[State](
    story=_tell_story,
    has_won=lambda state, player: side_of(state, player) == state.winning_side,
    headline=lambda state, winners: Line(f"at-night.wins.{state.winning_side}"),
    announce=_announce,
    row=lambda state, player: Reveal(player, state.role(player), Line(f"at-night.role.{state.role(player)}")),
    first_out=lambda state: (state.first_out,) if state.first_out else (),
)
