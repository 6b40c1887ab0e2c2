"""A phase that lasts until the narrator has finished, so that no screen runs ahead of the voice."""

from engine.games.werewolf.state import State
from engine.rules.phases import Phase, PhaseName, period
from engine.wording.lines import Line

LISTEN = Line("werewolf.hint.listen")


def listening(state: State, name: PhaseName, seconds: int = 1, detail: Line | None = None) -> Phase:
    return Phase(name, state.stage_key, period(state.round, name == PhaseName.NIGHT), LISTEN, detail, seconds)
