"""The third step of a round: the party chooses in secret, and its flames are shown one at a time."""

from msgspec.structs import replace

from engine.games.lanterns.facts import Went
from engine.games.lanterns.phases import cut_short, listening
from engine.games.lanterns.role import SNUFFERS
from engine.games.lanterns.state import State
from engine.rules.events import Moment, Outbox
from engine.rules.phases import Phase, PhaseName, Sky
from engine.rules.prompts import Choice, Prompt
from engine.rules.secret_ballot import secret_ballot
from engine.rules.stages import Stage
from engine.rules.track import StopState
from engine.wording.lines import Line, line

LIGHT, SNUFF = "light", "snuff"
_CHOICES = tuple(Choice(choice, Line(f"lanterns.choice.{choice}")) for choice in (LIGHT, SNUFF))
_CALL_BACK = cut_short("lantern")
RESULT_SECONDS = 3


def send_the_party(state: State, out: Outbox) -> None:
    state.enter("lantern")
    out.say("lanterns.say.choose")
    out.coach("lanterns.say.coach.lantern")


def flames(state: State) -> tuple[StopState | None, ...]:
    """Those that burn come first, so the order follows from the count and belongs to no player."""
    burning = len(state.members) - len(state.snuffed_by[-1])
    return tuple(
        None if place >= state.flames_shown else StopState.LIT if place < burning else StopState.DARK
        for place in range(len(state.members))
    )


def _choosing(state: State) -> Phase:
    return Phase(
        PhaseName.VOTE,
        state.stage_key,
        state.heading,
        Line("lanterns.hint.lantern"),
        Line("lanterns.detail.lantern"),
        next=_CALL_BACK,
        awaited=state.members,
        under=Sky.NIGHT,
        music="lanterns",
    )


def _paper(state: State, member: str) -> tuple[Prompt, ...]:
    """It is the same for both sides."""
    title, reminder = line("lanterns.ask.lantern", round=state.round), Line("lanterns.help.lantern")
    return (Prompt("lantern", "lantern", title, _CHOICES, reminder, data=state.record),)


def _come_back(state: State, out: Outbox) -> None:
    """A keeper's choice is light, and so is a missing one."""
    snuffed = (member for member in state.members if state.answers.get(member) == SNUFF)
    state.snuffed_by.append(tuple(member for member in snuffed if state.role(member).side == SNUFFERS))
    state.answers, state.flames_shown = {}, 0
    state.enter("flame")
    out.say("lanterns.say.back")
    out.coach("lanterns.say.coach.flames", "short")


def _show_a_flame(state: State, out: Outbox) -> None:
    if state.flames_shown == len(state.members):
        _tell_the_result(state, out)
        return
    state.flames_shown += 1
    state.enter("flame")
    if flames(state)[state.flames_shown - 1] == StopState.LIT:
        out.say("lanterns.say.flame_burns", cue="flame")
    else:
        out.say("lanterns.say.flame_snuffed", cue="snuff")


def _tell_the_result(state: State, out: Outbox) -> None:
    snuffed_by = state.snuffed_by[-1]
    party = replace(state.parties[-1], snuffs=len(snuffed_by))
    state.parties = (*state.parties[:-1], party)
    state.enter("result")
    went = Went(party.members, snuffed_by, party.is_lit)
    if party.is_dark:
        out.mark(Moment.RESULT, "lanterns.say.dark", cue="lantern-dark", count=len(snuffed_by))
        out.record("lanterns.recap.dark", fact=went, players=snuffed_by)
    elif snuffed_by:
        out.mark(Moment.RESULT, "lanterns.say.lit_anyway", cue="lantern-lit")
        out.record("lanterns.recap.lit_anyway", fact=went, player=snuffed_by[0])
    else:
        out.mark(Moment.RESULT, "lanterns.say.lit", cue="lantern-lit")
        out.record("lanterns.recap.lit", fact=went)


def _result(state: State) -> Phase:
    outcome = "lit" if state.parties[-1].is_lit else "dark"
    return listening(state, Line(f"lanterns.detail.{outcome}"), RESULT_SECONDS, "lanterns")


STAGES: dict[str, Stage[State]] = {
    "lantern": secret_ballot(
        phase=_choosing,
        voters=lambda state: state.members,
        box=lambda state: state.answers,
        paper=_paper,
        count=_come_back,
    ),
    "flame": Stage(
        phase=lambda state: listening(state, Line("lanterns.detail.flame"), music="lanterns"),
        close=_show_a_flame,
    ),
    "result": Stage(phase=_result),
}
