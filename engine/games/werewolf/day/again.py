"""Repeats the day's latest vote: the show of hands, the jury's, the ballot or its run-off."""

from engine.games.werewolf.state import Day, State
from engine.rules.events import Outbox


def vote_again(state: State, out: Outbox) -> None:
    """Of the day, only its earlier acquittals and a run-off's candidates are kept."""
    was = state.day
    day = Day(acquitted=[player for player in was.acquitted if player != was.on_trial], remarks=was.remarks)
    if state.settings.day == "ballot":
        stage = "ballot"
        day.tied = [] if state.stage == "tie" else [player for player in was.tied if player in state.alive]
    elif was.on_trial and state.stage != "defence":
        stage, day.on_trial = "jury", was.on_trial
    else:
        stage = "day"
    state.day, state.part = day, "day"
    state.repeat_vote(stage, out)
