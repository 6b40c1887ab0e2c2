"""A round, step by step. Each roll and each result is a stage, so that it is seen when it is heard."""

from engine.games.at_night import narration, night, outcome, voting
from engine.games.at_night.facts import PoliceSpared, Returned
from engine.games.at_night.outcome import FINALE
from engine.games.at_night.state import DIE_NEEDS, THIEF, RoundRecord, State
from engine.rules.chance import chance
from engine.rules.events import Moment, Outbox
from engine.rules.finale import STORY
from engine.rules.nights import Calls, quick_turn
from engine.rules.phases import NextButton, Phase, PhaseName, period
from engine.rules.secret_ballot import secret_ballot
from engine.rules.stages import Rule, Stage
from engine.wording.lines import Line, line

CALL_SECONDS = 15
# The pause after a result, once the narrator has said it.
INTERLUDE_SECONDS = 1
_START_VOTE = NextButton(Line("at-night.next.vote"), in_menu="start_vote")


def begin_day(state: State, out: Outbox) -> None:
    state.begin_round()
    state.enter("day")
    state.named = None
    state.history.append(RoundRecord(out_at_dawn=state.players_out()))
    out.say("at-night.say.day")
    if state.round > 1 and len(state.alive) == 3:
        out.say("at-night.say.last_three")
    if state.round == 1 and state.occasion.has_newcomers:
        out.tell_of_next("at-night.say.coach.day")


def _open_ballot(state: State, out: Outbox) -> None:
    state.enter("vote")
    if not any(voting.paper(state, player) for player in state.alive):
        _police_vote(state, out)
        return
    out.say("at-night.say.vote", cue="card")
    out.coach("at-night.say.coach.vote")


def _close_ballot(state: State, out: Outbox) -> None:
    """The police's choice is a draw that tells of the ballots, so the vote can be repeated only before it."""
    state.enter("counted")
    out.say("table.say.votes_are_in")


def _police_vote(state: State, out: Outbox) -> None:
    state.enter("police")
    state.named = voting.police_choice(state)
    if state.named:
        out.say("at-night.say.police", fact=PoliceSpared(state.named), player=state.named)
        out.coach("at-night.say.coach.police")
    else:
        out.say("at-night.say.no_ballots")


def _verdict(state: State, out: Outbox) -> None:
    spared = state.named
    state.enter("verdict")
    state.named = voting.count(state, spared, out)
    if not state.named:
        narration.no_verdict(state, spared, out)
        out.record("at-night.recap.tied")
        return
    narration.voted_out(state, state.named, spared, out)
    state.alive.remove(state.named)
    state.this_round.voted_out = state.named
    out.record("at-night.recap.voted_out", player=state.named, role=state.role(state.named))
    outcome.check_for_village_win(state)
    if state.winning_side:
        out.say("at-night.say.guilty")
    else:
        out.say("at-night.say.innocent")
        out.coach("at-night.say.coach.out", "short")
        if not state.settings.clues:
            out.coach("at-night.say.help_roll")


def _tell_clues(state: State, out: Outbox) -> None:
    if not (clues := voting.clues(state, state.this_round)):
        _roll_for_help(state, out)
        return
    state.enter("clues")
    state.named = None
    for clue in clues:
        out.say("at-night.say.clue", fact=clue, voters=clue.voters, target=clue.target)
    if _may_return(state):
        out.coach("at-night.say.help_roll")


def _may_return(state: State) -> list[str]:
    return [player for player in state.players_out() if player not in state.gone]


def _roll_for_help(state: State, out: Outbox) -> None:
    state.ballots, state.token_taps, state.named = {}, {}, None
    if not _may_return(state):
        _end_day(state, out)
        return
    state.enter("help_roll")
    state.die = chance(state.seed, "help", state.round).randint(1, 6)
    key = "at-night.say.lucky_police" if state.die >= DIE_NEEDS else "at-night.say.no_help"
    out.say(key, cue="dice", die=state.die)


def _police_help(state: State, out: Outbox) -> None:
    if state.die < DIE_NEEDS or not (eliminated := _may_return(state)):
        out.record("at-night.recap.no_help", die=state.die)
        _end_day(state, out)
        return
    state.enter("help")
    state.named = chance(state.seed, "return", state.round).choice(eliminated)
    state.alive = [player for player in state.players if player in state.alive or player == state.named]
    out.say("at-night.say.helped", player=state.named)
    if state.occasion.has_newcomers and not state.cleared:
        out.teach("at-night.say.cleared", "short")
    if state.named not in state.cleared:
        state.cleared.append(state.named)
    out.record("at-night.recap.helped", Returned(state.named), die=state.die, player=state.named)


def _end_day(state: State, out: Outbox) -> None:
    state.named = None
    state.this_round.out_at_dusk = state.players_out()
    outcome.check_for_thief_win(state)
    if state.winning_side:
        FINALE.begin(state, out)
    elif state.round == 1 and state.occasion.coaches("short") and state.settings.night == "narrated":
        # Newcomers learn the night while they can still look at their phones.
        state.enter("briefing")
        out.coach("at-night.say.coach.thief", "short")
        out.coach("at-night.say.coach.pad")
    else:
        _night_falls(state, out)


def _night_falls(state: State, out: Outbox) -> None:
    if state.settings.night == "quick":
        state.enter("quick")
        out.mark(Moment.DUSK, "at-night.say.quick_night", cue="dusk")
        out.coach("table.say.coach_quick_night", "short")
    else:
        state.enter("dusk")
        state.calls = [THIEF]
        out.call("at-night.say.dusk", cue="dusk", moment=Moment.DUSK)
        out.coach("at-night.say.shuffle", "short")


def _dawn(state: State, out: Outbox) -> None:
    if state.stage == "quick":
        out.mark(Moment.DAWN, "at-night.say.quick_dawn", cue="dawn")
    else:
        out.call("at-night.say.dawn", cue="dawn", moment=Moment.DAWN)
    for player in state.leaving:
        outcome.remove_leaver(state, player, out)
    state.enter("dawn")
    state.leaving = []
    outcome.check_for_village_win(state)
    if not state.winning_side:
        out.coach("at-night.say.coach.theft")
        out.coach("at-night.say.theft_roll")


def _roll_for_theft(state: State, out: Outbox) -> None:
    state.enter("theft_roll")
    state.die = night.roll(state)
    narration.theft_roll(state, out)


def _theft(state: State, out: Outbox) -> None:
    state.named = night.theft_target(state) if state.die >= DIE_NEEDS else None
    if state.named:
        narration.robbed(state, state.named, out)
    night.record(state, out)
    state.picks, state.dropped_pick = {}, None
    if state.named:
        state.enter("theft")
        state.alive.remove(state.named)
    outcome.check_for_thief_win(state)
    if not state.named:
        (FINALE.begin if state.winning_side else begin_day)(state, out)


def _day_phase(state: State) -> Phase:
    title, seconds = period(state.round, False), state.settings.day_seconds or None
    hint, detail = Line("at-night.hint.day"), Line("at-night.detail.day")
    return Phase(PhaseName.DAY, "day", title, hint, detail, seconds, next=_START_VOTE)


def _interlude_phase(state: State) -> Phase:
    stage, name = state.stage, PhaseName.NIGHT if state.is_night else PhaseName.VOTE
    named, plain = f"at-night.named.{stage}", f"at-night.detail.{stage}"
    detail = line(named, player=state.named) if state.named else Line(plain)
    title, hint = Line(f"at-night.heading.{stage}"), Line("at-night.hint.listen")
    return Phase(name, stage, title, hint, detail, INTERLUDE_SECONDS)


def _interlude(then: Rule[State]) -> Stage[State]:
    """A result is seen and heard. The round goes on, unless that has decided the game."""

    def close(state: State, out: Outbox) -> None:
        (FINALE.begin if state.winning_side else then)(state, out)

    return Stage(phase=_interlude_phase, close=close)


# In the order of a round. A quick night stands in for the calls.
STAGES: dict[str, Stage[State]] = {
    "day": Stage(phase=_day_phase, close=_open_ballot),
    "vote": secret_ballot(
        phase=voting.phase,
        voters=lambda state: state.alive,
        box=lambda state: state.ballots,
        paper=voting.paper,
        cast=voting.cast,
        count=_close_ballot,
    ),
    "counted": Stage(phase=voting.counted_phase, close=_police_vote),
    "police": _interlude(then=_verdict),
    "verdict": _interlude(then=_tell_clues),
    "clues": _interlude(then=_roll_for_help),
    "help_roll": _interlude(then=_police_help),
    "help": _interlude(then=_end_day),
    "briefing": _interlude(then=_night_falls),
    **Calls[State](
        queue=lambda state: state.calls,
        called=lambda state: "at-night.role.thief",
        seconds=lambda state: CALL_SECONDS,
        hint="at-night.hint.eyes_shut",
        wake=lambda state, out: out.call("at-night.say.wake"),
        prompts=night.thiefs_prompts,
        empty_call=night.empty_call,
        answer=night.pick,
        sleep=lambda state, out: out.call("at-night.say.sleep"),
        then=_dawn,
    ).stages(),
    "quick": quick_turn(
        players=State.present,
        steps_taken=lambda state, player: player in state.picks,
        question=night.quick_question,
        answer=night.pick,
        then=_dawn,
    ),
    "dawn": _interlude(then=_roll_for_theft),
    "theft_roll": _interlude(then=_theft),
    "theft": _interlude(then=begin_day),
    STORY: Stage(phase=_interlude_phase, close=FINALE.declare_winners),
}
