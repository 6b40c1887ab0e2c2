"""What the game's phases have in common."""

from engine.games.lanterns.state import State
from engine.rules.cues import Music
from engine.rules.phases import NextButton, Phase, PhaseName, Sky
from engine.wording.lines import Line

# No step can be cut short before this.
PATIENCE_SECONDS = 60
_LISTEN = Line("lanterns.hint.listen")


def cut_short(step: str) -> NextButton:
    label, warning = Line(f"lanterns.next.{step}"), Line(f"lanterns.warn.{step}")
    return NextButton(label, warning, after_seconds=PATIENCE_SECONDS, must_hold=True)


def listening(state: State, detail: Line, seconds: int = 1, music: Music | None = None) -> Phase:
    """It lasts so long after the narrator has finished. The sky is dark wherever there is music."""
    under = Sky.NIGHT if music else Sky.DAY
    return Phase(
        PhaseName.DAY, state.stage_key, state.heading, _LISTEN, detail, seconds, under=under, music=music
    )
