"""A round, step by step. Each roll and each result is a stage, so that it is seen when it is heard."""

from collections.abc import Callable

from engine.games.at_night import night, voting
from engine.games.at_night.facts import PoliceSpared, Returned
from engine.games.at_night.outcome import remove_leaver, thief_wins, village_wins
from engine.games.at_night.state import DIE_NEEDS, Stage, State
from engine.rules.chance import chance
from engine.rules.events import Outbox


def begin_day(state: State, out: Outbox) -> None:
    state.round += 1
    state.stage, state.named = "day", None
    out.say("at-night.say.day")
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
        out.coach("at-night.say.coach.police")
        out.say("at-night.say.police", fact=PoliceSpared(state.named), player=state.named)
    else:
        out.say("at-night.say.no_ballots")


def _verdict(state: State, out: Outbox) -> None:
    state.stage, state.named = "verdict", voting.count(state, state.named, out)
    if not state.named:
        # A tie and an empty count sound the same, as the totals are secret.
        out.say("at-night.say.tied", cue="gavel")
        out.record("at-night.recap.tied")
        return
    state.alive.remove(state.named)
    out.say("at-night.say.voted_out", cue="gavel", player=state.named)
    out.record("at-night.recap.voted_out", player=state.named, role=state.role(state.named))
    if not village_wins(state, out):
        out.say("at-night.say.innocent")
        out.coach("at-night.say.coach.out")


def _may_return(state: State) -> list[str]:
    return [player for player in state.players if player not in state.alive and player not in state.gone]


def _roll_for_help(state: State, out: Outbox) -> None:
    state.ballots, state.token_taps, state.named = {}, {}, None
    if _may_return(state):
        state.stage, state.die = "help_roll", chance(state.seed, "help", state.round).randint(1, 6)
        out.say("at-night.say.help_roll", cue="dice")
    elif not thief_wins(state, out):
        _night_falls(state, out)


def _police_help(state: State, out: Outbox) -> None:
    state.stage = "help"
    if state.die >= DIE_NEEDS and (eliminated := _may_return(state)):
        state.named = chance(state.seed, "return", state.round).choice(eliminated)
        state.alive = [player for player in state.players if player in state.alive or player == state.named]
        if state.named not in state.cleared:
            state.cleared.append(state.named)
        out.say("at-night.say.helped", cue="chime", die=state.die, player=state.named)
        out.say("at-night.say.cleared")
        out.record("at-night.recap.helped", Returned(state.named), die=state.die, player=state.named)
    else:
        out.say("at-night.say.no_help", die=state.die)
        out.record("at-night.recap.no_help", die=state.die)
    thief_wins(state, out)


def _night_falls(state: State, out: Outbox) -> None:
    state.named = None
    if state.settings.night == "quick":
        state.stage = "quick"
        out.say("at-night.say.quick_night", cue="dusk")
        out.coach("table.say.coach_quick_night")
    else:
        state.stage = "dusk"
        out.say("at-night.say.dusk", cue="dusk")
        out.say("at-night.say.shuffle")
        out.coach("table.say.coach_pad")


def _wake_thief(state: State, out: Outbox) -> None:
    state.stage = "call"
    out.say("at-night.say.wake")
    out.coach("at-night.say.coach.thief")


def _thief_sleeps(state: State, out: Outbox) -> None:
    state.stage = "sleep"
    out.say("at-night.say.sleep")


def _dawn(state: State, out: Outbox) -> None:
    out.say("at-night.say.quick_dawn" if state.stage == "quick" else "at-night.say.dawn", cue="dawn")
    for player in state.leaving:
        remove_leaver(state, player, out)
    state.stage, state.leaving = "dawn", []
    if not village_wins(state, out):
        out.coach("at-night.say.coach.theft")


def _roll_for_theft(state: State, out: Outbox) -> None:
    state.stage, state.die = "theft_roll", night.roll(state)
    out.say("at-night.say.theft_roll", cue="dice")


def _theft(state: State, out: Outbox) -> None:
    state.stage, state.named = "theft", night.theft_target(state) if state.die >= DIE_NEEDS else None
    night.record(state, out)
    state.picks, state.dropped_pick = {}, None
    if state.named:
        state.alive.remove(state.named)
        out.say("at-night.say.robbed", die=state.die, player=state.named)
    else:
        out.say("at-night.say.nothing_stolen", die=state.die)
    thief_wins(state, out)


# What happens when each stage ends.
AFTER: dict[Stage, Callable[[State, Outbox], None]] = {
    "day": _open_ballot,
    "vote": _police_vote,
    "police": _verdict,
    "verdict": _roll_for_help,
    "help_roll": _police_help,
    "help": _night_falls,
    "dusk": _wake_thief,
    "call": _thief_sleeps,
    "sleep": _dawn,
    "quick": _dawn,
    "dawn": _roll_for_theft,
    "theft_roll": _theft,
    "theft": begin_day,
}
