"""How long a simulated game would have taken people, who talk before they vote."""

from engine.rules.phases import PhaseName
from engine.simulation.matches import Played, PlayedPhase

DEAL_SECONDS = 30
SPOKEN_LINE_SECONDS = 4
# Each living player's share of a day that ended before its clock, or had none.
TALK_SECONDS_EACH = 20
# The length of any other phase that ended before its clock.
CHOICE_SECONDS = 20


def seconds_at_a_table(played: Played, *, unattended: bool = False) -> int:
    """In an unattended game nobody is there to answer at once, so every clock runs out."""
    spoken = sum(event.delivery == "spoken" for event in played.journal.log)
    phases = sum(_seconds_of(phase, unattended) for phase in played.phases)
    return DEAL_SECONDS + spoken * SPOKEN_LINE_SECONDS + phases


def _seconds_of(played: PlayedPhase, unattended: bool) -> int:
    clock = played.phase.seconds
    if clock and (played.timed_out or unattended):
        return clock
    allowance = TALK_SECONDS_EACH * played.living if played.phase.name == PhaseName.DAY else CHOICE_SECONDS
    if played.is_resumed:
        allowance //= 2
    return min(allowance, clock or allowance)
