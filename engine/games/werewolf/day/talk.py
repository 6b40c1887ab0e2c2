"""The open part of the day. Its votes condemn or accuse, except on a ballot day, when there are none."""

from engine.games.werewolf.day import ballot, counting, remarks, trial, verdict
from engine.games.werewolf.facts import Question
from engine.games.werewolf.setup import lessons
from engine.games.werewolf.state import Day, State
from engine.rules import ballots
from engine.rules.ballots import NOBODY, PICK_NOBODY, WITHDRAW, cast_open_vote, leaders, voters_for
from engine.rules.events import Outbox
from engine.rules.phases import NextButton, Phase, PhaseName, Vote, period
from engine.rules.prompts import Form, Prompt, all_but
from engine.rules.stages import Stage
from engine.wording.lines import Line

_END_DAY = NextButton(Line("table.next.end_day"), Line("table.say.warn_end_day"), in_menu="end_day")
_TITLES = {"majority": Line("werewolf.ask.vote"), "trial": Line("werewolf.ask.accuse")}
_QUESTIONS = {"majority": Question("condemn"), "trial": Question("accuse")}
_HINTS = {day: Line(f"werewolf.hint.{day}") for day in ("majority", "trial", "ballot")}


def begin_day(state: State, out: Outbox) -> None:
    state.day = Day()
    state.enter("day")
    remarks.open_the_day(state, out)
    lessons.teach_the_day(state, out)


def resume(state: State, out: Outbox) -> None:
    """After an acquittal, or a death that did not end the day."""
    state.enter("day")
    state.day.on_trial, state.day.result = None, ()
    _review(state, out)


def _prompts(state: State, player: str) -> tuple[Prompt, ...]:
    kind, day = state.settings.day, state.day
    if kind == "ballot" or player not in state.alive or not state.weights.get(player, 1):
        return ()
    chosen = day.votes.get(player)
    targets = all_but(tuple(state.alive), (player, *day.acquitted))
    choices = (*targets, PICK_NOBODY, WITHDRAW) if chosen else (*targets, PICK_NOBODY)
    return (
        Prompt(
            "vote",
            "vote",
            _TITLES[kind],
            choices,
            chosen=chosen,
            data=_QUESTIONS[kind],
            form=Form.SHOW_OF_HANDS,
        ),
    )


def _vote(state: State, player: str, prompt: Prompt, reply: str, out: Outbox) -> None:
    cast_open_vote(state.day.votes, player, reply)
    _count(state, out)


def _review(state: State, out: Outbox) -> None:
    """The votes by and for the dead are dropped, and the rest are counted again."""
    standing = (*state.alive, NOBODY)
    state.day.votes = {
        v: target for v, target in state.day.votes.items() if v in standing and target in standing
    }
    _count(state, out)


def _count(state: State, out: Outbox) -> None:
    totals, needed = ballots.totals(state.day.votes, state.weights), counting.votes_needed(state)
    for_nobody, most = totals.pop(NOBODY, 0), max(totals.values(), default=0)
    if for_nobody and for_nobody >= counting.majority(state):
        _end_without_verdict(state, "werewolf.say.voted_for_nobody", out)
    elif most < needed:
        remarks.on_the_vote(state, totals, needed, out)
    else:
        target = leaders(totals, state.alive)[0]
        backers = voters_for(state.day.votes, target, state.alive)
        with out.of_vote(state.stage_key):
            if state.settings.day == "trial":
                trial.begin(state, target, backers, out)
            else:
                del totals[target]
                _put_on_record(state, out)
                verdict.condemn(state, target, backers, max([for_nobody, *totals.values()]), out)


def _end_without_verdict(state: State, key: str, out: Outbox) -> None:
    with out.of_vote(state.stage_key):
        _put_on_record(state, out)
        verdict.end_without_verdict(state, key, out)


def _put_on_record(state: State, out: Outbox) -> None:
    for entry, fact in counting.who_voted_how(state, state.day.votes):
        out.post(entry.key, fact, **entry.values)
        out.record(entry.key, fact, **entry.values)


def _close(state: State, out: Outbox) -> None:
    if state.settings.day == "ballot":
        ballot.begin(state, out)
        return
    tied = len(leaders(ballots.totals(state.day.votes, state.weights), state.alive)) > 1
    _end_without_verdict(state, "werewolf.say.tied" if tied else "werewolf.say.no_majority", out)


def _phase(state: State) -> Phase:
    kind, seconds = state.settings.day, state.settings.day_seconds or None
    return Phase(
        PhaseName.DAY,
        state.stage_key,
        period(state.round, False),
        _HINTS[kind],
        seconds=seconds,
        next=ballot.START_VOTE if kind == "ballot" else _END_DAY,
        clock="day",
        reminders=remarks.reminders(kind, seconds),
        vote=Vote.OPEN if state.day.votes else None,
    )


STAGES: dict[str, Stage[State]] = {
    "day": Stage(
        phase=_phase, close=_close, asked=State.present, prompts=_prompts, answer=_vote, review=_review
    )
}
