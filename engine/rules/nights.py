"""The two forms of a night: calls with eyes shut, and one quick turn that everyone takes at once."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.events import Outbox
from engine.rules.phases import Phase, PhaseName, period
from engine.rules.prompts import Prompt
from engine.rules.stages import Players, Prompts, Replies, Reply, Rule, Stage, State
from engine.wording.lines import Line

# Time for eyes to close, so that nobody sees the next role's phone change. The last call has no next role.
SETTLING_SECONDS, LAST_SETTLING_SECONDS = 2, 1
TURN_SECONDS, SECONDS_FOR_A_FURTHER_STEP = 45, 15

_EYES_SHUT, _QUICK_HINT = Line("table.eyes_shut"), Line("table.hint.quick_night")


class Call(Struct, frozen=True):
    """What everyone knows of a call. It rests on public facts alone, whoever holds the role."""

    # Who is called, for the screens.
    detail: Line
    seconds: int
    # The key of its phase, where "call" and a number will not do.
    key: str | None = None


class Calls(Struct, Generic[State], frozen=True, kw_only=True):
    """Eyes shut, and each role wakes for a fixed time and sleeps again. A game enters `dusk` to begin."""

    # The calls that are left tonight, as a list in the state. The first is the one that is being made.
    queue: Callable[[State], list[str]]
    # These describe the first call, have the narrator make it, and have the narrator end it.
    call: Callable[[State], Call]
    wake: Rule[State]
    sleep: Rule[State]
    # What follows the last call.
    then: Rule[State]
    # These are the call's, as `Stage` describes them.
    prompts: Prompts[State]
    answer: Reply[State]
    answer_several: Replies[State] | None = None
    empty_call: Callable[[State], Prompt | None]
    asked: Players[State] | None = None
    review: Rule[State] = lambda state, out: None
    awake_together: Callable[[State], tuple[str, ...]] = lambda state: ()
    # The name of the first stage. The others are "call" and "sleep".
    dusk: str = "dusk"
    hint: Line = Line("table.hint.eyes_shut")

    def stages(self) -> dict[str, Stage[State]]:
        call = Stage(
            phase=self._call_phase,
            close=self._end_call,
            prompts=self.prompts,
            answer=self.answer,
            answer_several=self.answer_several,
            asked=self.asked,
            review=self.review,
            empty_call=self.empty_call,
            awake_together=self.awake_together,
        )
        return {
            self.dusk: Stage(phase=self._dusk_phase, close=self._wake_next),
            "call": call,
            "sleep": Stage(phase=self._sleep_phase, close=self._end_sleep),
        }

    def _wake_next(self, state: State, out: Outbox) -> None:
        if self.queue(state):
            state.enter("call")
            self.wake(state, out)
        else:
            self.then(state, out)

    def _end_call(self, state: State, out: Outbox) -> None:
        self.sleep(state, out)
        state.enter("sleep")

    def _end_sleep(self, state: State, out: Outbox) -> None:
        del self.queue(state)[0]
        self._wake_next(state, out)

    def _dusk_phase(self, state: State) -> Phase:
        return self._phase(state, None, _EYES_SHUT, SETTLING_SECONDS)

    def _call_phase(self, state: State) -> Phase:
        call = self.call(state)
        return self._phase(state, call.key, call.detail, call.seconds)

    def _sleep_phase(self, state: State) -> Phase:
        key, is_last = self.call(state).key, len(self.queue(state)) == 1
        seconds = LAST_SETTLING_SECONDS if is_last else SETTLING_SECONDS
        return self._phase(state, key and f"after-{key}", _EYES_SHUT, seconds)

    def _phase(self, state: State, key: str | None, detail: Line, seconds: int) -> Phase:
        title = period(state.round, True)
        return Phase(PhaseName.NIGHT, key or state.stage_key, title, self.hint, detail, seconds, secret=True)


def quick_turn(
    *,
    players: Players[State],
    steps: Callable[[State], int] = lambda state: 1,
    steps_taken: Callable[[State, str], int],
    question: Callable[[State, str], Prompt],
    answer: Reply[State],
    answer_several: Replies[State] | None = None,
    then: Rule[State],
) -> Stage[State]:
    """Eyes are open, so all the players take the same number of steps, and none can be taken back.

    A `question` must look the same whatever the card. What it is for belongs in `Secrets.facts`.
    """

    def phase(state: State) -> Phase:
        seconds = TURN_SECONDS + SECONDS_FOR_A_FURTHER_STEP * (steps(state) - 1)
        title = period(state.round, True)
        return Phase(PhaseName.NIGHT, state.stage_key, title, _QUICK_HINT, seconds=seconds, turns=True)

    def still_choosing(state: State) -> list[str]:
        return [player for player in players(state) if steps_taken(state, player) < steps(state)]

    def prompts(state: State, player: str) -> tuple[Prompt, ...]:
        is_choosing = steps_taken(state, player) < steps(state) and player in players(state)
        return (replace(question(state, player), final=True),) if is_choosing else ()

    return Stage(
        phase=phase,
        close=then,
        asked=still_choosing,
        prompts=prompts,
        answer=answer,
        answer_several=answer_several,
    )
