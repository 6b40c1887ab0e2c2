"""A game is a table of stages. A stage is one phase, with its questions and what ends it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from engine.rules.events import Outbox
from engine.rules.game import BaseState, Game, Settings
from engine.rules.phases import Phase
from engine.rules.prompts import Prompt

# One stage has ended, and `StagedGame.go_on` has yet to choose the next. It is never stored.
BETWEEN = "between"


class StagedState(BaseState, kw_only=True):
    stage: str = "deal"
    # How often each stage has been entered in this round.
    entered: dict[str, int] = {}

    @property
    def stage_key(self) -> str:
        """A phase's key, which tells a stage from its earlier comings in the round."""
        return self.key_of(self.stage)

    def key_of(self, stage: str) -> str:
        """The key of the stage's latest coming."""
        times = self.entered.get(stage, 1)
        return stage if times == 1 else f"{stage}-{times}"

    def enter(self, stage: str) -> None:
        self.stage = stage
        self.entered[stage] = self.entered.get(stage, 0) + 1

    def repeat_vote(self, stage: str, out: Outbox) -> None:
        """Voids the vote that is named by the stage's latest key, and enters the stage again."""
        out.void(self.key_of(stage))
        self.stage, self.entered[stage] = stage, self.entered.get(stage, 1) + 1

    def end_stage(self) -> None:
        self.stage = BETWEEN

    def begin_round(self) -> None:
        self.round, self.entered = self.round + 1, {}


State = TypeVar("State", bound=StagedState)

# A piece of the rules, which changes the state and tells of it.
Rule = Callable[[State, Outbox], None]
# Some of the players, one player's prompts, and what a player's reply to one of them does.
Players = Callable[[State], Sequence[str]]
Prompts = Callable[[State, str], tuple[Prompt, ...]]
Reply = Callable[[State, str, Prompt, str, Outbox], None]
Replies = Callable[[State, str, Prompt, tuple[str, ...], Outbox], None]


def _no_prompts(state: StagedState, player: str) -> tuple[Prompt, ...]:
    return ()


class Stage(Struct, Generic[State], frozen=True, kw_only=True):
    """A stage enters the one that follows from it, or calls `state.end_stage` to let the game choose."""

    phase: Callable[[State], Phase]
    close: Rule[State] = lambda state, out: state.end_stage()
    prompts: Prompts[State] = _no_prompts
    answer: Reply[State] = lambda state, player, prompt, reply, out: None
    # In place of `answer`, for a prompt that takes several choices.
    answer_several: Replies[State] | None = None
    # Who may have a prompt, where that is not everyone.
    asked: Players[State] | None = None
    # Looks again at how things stand, after something has happened out of turn, as when a player leaves.
    review: Rule[State] = lambda state, out: None
    # What it is about to do may change who wins, so the game cannot be checked for a winner.
    result_pending: bool = False
    # For an eyes-shut call. `Game` describes both.
    empty_call: Callable[[State], Prompt | None] = lambda state: None
    awake_together: Callable[[State], tuple[str, ...]] = lambda state: ()


class StagedGame(Game[Settings, State]):
    """It passes whatever is asked of the game to the stage that is under way."""

    stages: Mapping[str, Stage[State]]

    def go_on(self, state: State, out: Outbox) -> None:
        """Follows every answer and every close. If the stage has ended itself, it enters the next."""

    def phase(self, state: State) -> Phase:
        return self.stages[state.stage].phase(state)

    def prompted(self, state: State) -> Sequence[str]:
        stage = self.stages[state.stage]
        if stage.asked:
            return stage.asked(state)
        return () if stage.prompts is _no_prompts else state.players

    def prompts(self, state: State, player: str) -> tuple[Prompt, ...]:
        return self.stages[state.stage].prompts(state, player)

    def answer(self, state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
        self.stages[state.stage].answer(state, player, prompt, reply, out)
        self.go_on(state, out)

    def answer_several(
        self, state: State, player: str, prompt: Prompt, replies: tuple[str, ...], out: Outbox
    ) -> None:
        answer = self.stages[state.stage].answer_several
        assert answer
        answer(state, player, prompt, replies, out)
        self.go_on(state, out)

    def close(self, state: State, out: Outbox) -> None:
        self.stages[state.stage].close(state, out)
        self.go_on(state, out)

    def leave(self, state: State, player: str, out: Outbox) -> None:
        if state.round:
            self.stages[state.stage].review(state, out)
            self.go_on(state, out)

    def empty_call(self, state: State) -> Prompt | None:
        return self.stages[state.stage].empty_call(state) if state.round else None

    def awake_together(self, state: State) -> tuple[str, ...]:
        return self.stages[state.stage].awake_together(state) if state.round else ()
