"""A round, step by step. Each roll and each result is a stage, so that it is seen when it is heard."""

from collections.abc import Callable

from engine.games.at_night import narration, night, outcome, voting
from engine.games.at_night.facts import PoliceSpared, Returned
from engine.games.at_night.state import DIE_NEEDS, RoundRecord, Stage, State
from engine.rules.chance import chance
from engine.rules.events import Moment, Outbox


def close_stage(state: State, out: Outbox) -> None:
    if state.winning_side and state.stage != "story":
        outcome.tell_story(state, out)
    else:
        _AFTER[state.stage](state, out)


def begin_day(state: State, out: Outbox) -> None:
    state.round += 1
    state.stage, state.named = "day", None
    state.history.append(RoundRecord())
    out.say("at-night.say.day")
    if state.round > 1 and len(state.alive) == 3:
        out.say("at-night.say.last_three")
    out.coach("at-night.say.coach.day")


def _open_ballot(state: State, out: Outbox) -> None:
    state.stage = "vote"
    if not any(voting.prompts(state, player) for player in state.alive):
        _police_vote(state, out)
        return
    out.say("at-night.say.vote", cue="card")
    out.coach("at-night.say.coach.vote")


def _police_vote(state: State, out: Outbox) -> None:
    state.stage, state.named = "police", voting.police_choice(state)
    if state.named:
        out.say("at-night.say.police", fact=PoliceSpared(state.named), player=state.named)
        out.coach("at-night.say.coach.police")
    else:
        out.say("at-night.say.no_ballots")


def _verdict(state: State, out: Outbox) -> None:
    spared = state.named
    state.stage, state.named = "verdict", voting.count(state, spared, out)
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
        out.coach("at-night.say.coach.out")
        if not state.settings.clues:
            out.coach("at-night.say.help_roll")


def _tell_clues(state: State, out: Outbox) -> None:
    if not (clues := voting.clues(state, state.this_round)):
        _roll_for_help(state, out)
        return
    state.stage, state.named = "clues", None
    for clue in clues:
        out.say("at-night.say.clue", fact=clue, voters=clue.voters, target=clue.target)
    if _may_return(state):
        out.coach("at-night.say.help_roll")


def _may_return(state: State) -> list[str]:
    return [player for player in state.players if player not in state.alive and player not in state.gone]


def _roll_for_help(state: State, out: Outbox) -> None:
    state.ballots, state.token_taps, state.named = {}, {}, None
    if not _may_return(state):
        _end_day(state, out)
        return
    state.stage, state.die = "help_roll", chance(state.seed, "help", state.round).randint(1, 6)
    key = "at-night.say.lucky_police" if state.die >= DIE_NEEDS else "at-night.say.no_help"
    out.say(key, cue="dice", die=state.die)


def _police_help(state: State, out: Outbox) -> None:
    if state.die < DIE_NEEDS or not (eliminated := _may_return(state)):
        out.record("at-night.recap.no_help", die=state.die)
        _end_day(state, out)
        return
    state.stage, state.named = "help", chance(state.seed, "return", state.round).choice(eliminated)
    state.alive = [player for player in state.players if player in state.alive or player == state.named]
    out.say("at-night.say.helped", player=state.named)
    if state.occasion.has_newcomers and not state.cleared:
        out.say("at-night.say.cleared")
    if state.named not in state.cleared:
        state.cleared.append(state.named)
    out.record("at-night.recap.helped", Returned(state.named), die=state.die, player=state.named)


def _end_day(state: State, out: Outbox) -> None:
    state.named = None
    outcome.check_for_thief_win(state)
    if state.winning_side:
        outcome.tell_story(state, out)
    elif state.round == 1 and state.occasion.has_newcomers and state.settings.night == "narrated":
        # Newcomers learn the night while they can still look at their phones.
        state.stage = "briefing"
        out.coach("at-night.say.coach.thief")
        out.coach("at-night.say.coach.pad")
    else:
        _night_falls(state, out)


def _night_falls(state: State, out: Outbox) -> None:
    if state.settings.night == "quick":
        state.stage = "quick"
        out.mark(Moment.DUSK, "at-night.say.quick_night", cue="dusk")
        out.coach("table.say.coach_quick_night")
    else:
        state.stage = "dusk"
        out.call("at-night.say.dusk", cue="dusk", moment=Moment.DUSK)
        out.coach("at-night.say.shuffle")


def _wake_thief(state: State, out: Outbox) -> None:
    state.stage = "call"
    out.call("at-night.say.wake")


def _thief_sleeps(state: State, out: Outbox) -> None:
    state.stage = "sleep"
    out.call("at-night.say.sleep")


def _dawn(state: State, out: Outbox) -> None:
    if state.stage == "quick":
        out.mark(Moment.DAWN, "at-night.say.quick_dawn", cue="dawn")
    else:
        out.call("at-night.say.dawn", cue="dawn", moment=Moment.DAWN)
    for player in state.leaving:
        outcome.remove_leaver(state, player, out)
    state.stage, state.leaving = "dawn", []
    outcome.check_for_village_win(state)
    if not state.winning_side:
        out.coach("at-night.say.coach.theft")
        out.coach("at-night.say.theft_roll")


def _roll_for_theft(state: State, out: Outbox) -> None:
    state.stage, state.die = "theft_roll", night.roll(state)
    narration.theft_roll(state, out)


def _theft(state: State, out: Outbox) -> None:
    state.named = night.theft_target(state) if state.die >= DIE_NEEDS else None
    if state.named:
        narration.robbed(state, state.named, out)
    night.record(state, out)
    state.picks, state.dropped_pick = {}, None
    if state.named:
        state.stage = "theft"
        state.alive.remove(state.named)
    outcome.check_for_thief_win(state)
    if not state.named:
        (outcome.tell_story if state.winning_side else begin_day)(state, out)


# What happens when each stage ends.
_AFTER: dict[Stage, Callable[[State, Outbox], None]] = {
    "day": _open_ballot,
    "vote": _police_vote,
    "police": _verdict,
    "verdict": _tell_clues,
    "clues": _roll_for_help,
    "help_roll": _police_help,
    "help": _end_day,
    "briefing": _night_falls,
    "dusk": _wake_thief,
    "call": _thief_sleeps,
    "sleep": _dawn,
    "quick": _dawn,
    "dawn": _roll_for_theft,
    "theft_roll": _theft,
    "theft": begin_day,
    "story": outcome.declare_winners,
}
