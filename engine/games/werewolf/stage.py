"""A stage is one phase of the game, with its question and what ends it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY
from engine.rules.events import Outbox
from engine.rules.phases import Phase, PhaseName, period
from engine.rules.prompts import Choice, Prompt
from engine.wording.lines import Line

PICK_NOBODY = Choice(NOBODY, Line("table.nobody"), minor=True)
LISTEN = Line("werewolf.hint.listen")


class Stage(Struct, frozen=True, kw_only=True):
    """A stage enters the one that follows from it, or calls `state.end_stage` to let the round go on."""

    phase: Callable[[State], Phase]
    close: Callable[[State, Outbox], None] = lambda state, out: state.end_stage()
    # Who may have its prompt, the prompt of one of them, and what their reply does.
    asked: Callable[[State], Sequence[str]] = lambda state: ()
    prompt: Callable[[State, str], Prompt | None] = lambda state, player: None
    answer: Callable[[State, str, str, Outbox], None] = lambda state, player, reply, out: None
    # Looks again at how things stand, after a player has left or has used a power by day.
    review: Callable[[State, Outbox], None] = lambda state, out: None
    # Someone may be about to die, so the game cannot be checked for a winner.
    deaths_pending: bool = False


def living(state: State) -> list[str]:
    return state.present()


def listening(state: State, name: PhaseName, seconds: int = 1, detail: Line | None = None) -> Phase:
    """A phase that lasts until the narrator has finished, so that no screen runs ahead of the voice."""
    return Phase(name, state.stage_key, period(state.round, name == PhaseName.NIGHT), LISTEN, detail, seconds)
