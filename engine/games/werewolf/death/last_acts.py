"""Where the queue of deaths stops for a prompt: a player who has just died does one last thing."""

from engine.games.werewolf import tableaus
from engine.games.werewolf.facts import Question
from engine.games.werewolf.role_kit.role import Act
from engine.games.werewolf.role_kit.verbs import show_role
from engine.games.werewolf.roles import role_of
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY, PICK_NOBODY
from engine.rules.events import Outbox
from engine.rules.phases import Phase, PhaseName, period
from engine.rules.prompts import Prompt
from engine.rules.stages import Stage
from engine.wording.lines import Line, line

LAST_ACT_SECONDS = 20


def _next_act(state: State) -> tuple[str, Act]:
    player = state.last_acts[0]
    act = role_of(state, player).last_act
    assert act
    return player, act


def _can_act(state: State) -> bool:
    player, act = _next_act(state)
    return player not in state.left and bool(act.choices(state, player))


def begin(state: State, out: Outbox) -> bool:
    """Returns False if nobody is left who can take one."""
    while state.last_acts and not _can_act(state):
        del state.last_acts[0]
    if not state.last_acts:
        return False
    player, act = _next_act(state)
    out.say(f"werewolf.say.last_act.{act.id}", fact=show_role(state, player), player=player)
    out.show(tableaus.turned_over(state, player))
    state.enter("last-act")
    return True


def _phase(state: State) -> Phase:
    player, act = _next_act(state)
    detail = line(f"werewolf.detail.{act.id}", player=player)
    return Phase(PhaseName.DAY, state.stage_key, period(state.round, False), detail, detail, LAST_ACT_SECONDS)


def _prompts(state: State, player: str) -> tuple[Prompt, ...]:
    actor, act = _next_act(state)
    if player != actor:
        return ()
    title, choices = Line(f"werewolf.ask.{act.id}"), (*act.choices(state, player), PICK_NOBODY)
    return (Prompt(act.id, act.id, title, choices, final=True, data=Question(act.id, may_hold_back=True)),)


def _take(state: State, player: str, reply: str, out: Outbox) -> None:
    _, act = _next_act(state)
    del state.last_acts[0]
    act.effect(state, player, reply, out)
    state.end_stage()


def _pass(state: State, out: Outbox) -> None:
    _take(state, state.last_acts[0], NOBODY, out)


STAGES: dict[str, Stage[State]] = {
    "last-act": Stage(
        phase=_phase,
        close=_pass,
        asked=lambda state: state.last_acts[:1],
        prompts=_prompts,
        answer=lambda state, player, prompt, reply, out: _take(state, player, reply, out),
        review=lambda state, out: None if _can_act(state) else _pass(state, out),
        result_pending=True,
    )
}
