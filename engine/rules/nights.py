"""The two forms of a night: calls with eyes shut, and one quick turn that everyone takes at once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.events import Outbox
from engine.rules.phases import Phase, PhaseName, period
from engine.rules.prompts import Form, Prompt
from engine.rules.stages import Players, Prompts, Replies, Reply, Rule, Stage, State
from engine.wording.lines import Line

# Time for eyes to close, so that nobody sees the next role's phone change. The last call has no next role.
SETTLING_SECONDS, LAST_SETTLING_SECONDS = 2, 1
TURN_SECONDS, SECONDS_FOR_A_FURTHER_STEP = 45, 15

_EYES_SHUT, _QUICK_HINT = "table.eyes_shut", Line("table.hint.quick_night")


class Calls(Struct, Generic[State], frozen=True, kw_only=True):
    """Eyes shut, and each role wakes for a fixed time and sleeps again. A game enters `dusk` to begin."""

    # The calls that are left tonight, as a list in the state. The first is the one that is being made.
    queue: Callable[[State], list[str]]
    # The wording key of who is called, and for how long. Both rest on public facts, whoever holds the role.
    called: Callable[[State], str]
    seconds: Callable[[State], int]
    # The narrator makes the call, and ends it.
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
    # The key of the call's phase, where "call" and a number will not do.
    key: Callable[[State], str] | None = None
    hint: str = "table.hint.eyes_shut"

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
        return _eyes_shut(state.round, self.dusk, self.hint, _EYES_SHUT, SETTLING_SECONDS)

    def _call_phase(self, state: State) -> Phase:
        key = self.key(state) if self.key else state.stage_key
        return _eyes_shut(state.round, key, self.hint, self.called(state), self.seconds(state))

    def _sleep_phase(self, state: State) -> Phase:
        key = f"after-{self.key(state)}" if self.key else state.stage_key
        seconds = SETTLING_SECONDS if len(self.queue(state)) > 1 else LAST_SETTLING_SECONDS
        return _eyes_shut(state.round, key, self.hint, _EYES_SHUT, seconds)


@lru_cache(maxsize=256)
def _eyes_shut(round_number: int, key: str, hint: str, detail: str, seconds: int) -> Phase:
    title = period(round_number, True)
    return Phase(PhaseName.NIGHT, key, title, Line(hint), Line(detail), seconds, secret=True)


def quick_turn(
    *,
    players: Players[State],
    steps: Callable[[State], int] = lambda state: 1,
    steps_taken: Callable[[State, str], int],
    question: Callable[[State, str, int], Prompt],
    answer: Reply[State],
    answer_several: Replies[State] | None = None,
    then: Rule[State],
) -> Stage[State]:
    """Eyes are open, so all the players take the same number of steps, and none can be taken back.

    `question` is given the step, from 0. It must look the same whatever the card, so what it is for
    belongs in `Secrets.facts`.
    """

    def phase(state: State) -> Phase:
        seconds = TURN_SECONDS + SECONDS_FOR_A_FURTHER_STEP * (steps(state) - 1)
        title = period(state.round, True)
        return Phase(PhaseName.NIGHT, state.stage_key, title, _QUICK_HINT, seconds=seconds, turns=True)

    def still_choosing(state: State) -> list[str]:
        needed = steps(state)
        return [player for player in players(state) if steps_taken(state, player) < needed]

    def prompts(state: State, player: str) -> tuple[Prompt, ...]:
        step = steps_taken(state, player)
        if step >= steps(state) or player not in players(state):
            return ()
        asked = question(state, player, step)
        return (replace(asked, final=True, form=Form.HELD_PICK if asked.pick == 1 else asked.form),)

    return Stage(
        phase=phase,
        close=then,
        asked=still_choosing,
        prompts=prompts,
        answer=answer,
        answer_several=answer_several,
    )
