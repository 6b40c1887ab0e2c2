"""Picks the narrator's line to suit the moment. The choice rests only on public facts."""

from itertools import takewhile

from engine.games.at_night.state import DIE_NEEDS, State
from engine.rules.events import Outbox


def introduce(state: State, out: Outbox) -> None:
    occasion = state.occasion
    if occasion.games_played and not occasion.has_newcomers:
        out.prologue("at-night.say.rematch", cue="dusk")
    else:
        out.prologue("at-night.say.opening", cue="dusk")
    if len(occasion.last_winners) == 1 and occasion.last_winners[0] in state.players:
        out.say("at-night.say.last_winner", player=occasion.last_winners[0])
    out.say("at-night.say.one_of_you")
    out.coach("at-night.say.coach.goal")
    if state.settings.clues:
        out.coach("at-night.say.coach.clues")


def no_verdict(state: State, spared: str | None, out: Outbox) -> None:
    """The totals are secret, so if the police took the only vote, it is told as a tie, on zero."""
    if not spared:
        out.say("at-night.say.no_count", cue="gavel")
        return
    again = state.last_round is not None and not state.last_round.voted_out
    out.say("at-night.say.tied_again" if again else "at-night.say.tied", cue="gavel")


def voted_out(state: State, player: str, spared: str | None, out: Outbox) -> None:
    key = "out_anyway" if player == spared else "voted_out"
    if _is_first_out_again(state, player):
        key = "first_out_again"
    out.say(f"at-night.say.{key}", cue="gavel", player=player)


def theft_roll(state: State, out: Outbox) -> None:
    quiet_nights = len(list(takewhile(lambda record: not record.robbed, reversed(state.history))))
    failure = "second_quiet_night" if quiet_nights == 2 else "nothing_stolen"
    key = "lucky_thief" if state.die >= DIE_NEEDS else failure
    out.say(f"at-night.say.{key}", cue="dice", die=state.die)


def robbed(state: State, player: str, out: Outbox) -> None:
    key = "robbed_cleared" if player in state.cleared else "robbed"
    if _is_first_out_again(state, player):
        key = "first_out_again"
    out.say(f"at-night.say.{key}", player=player)


def _is_first_out_again(state: State, player: str) -> bool:
    """Ask this before the player goes into the round's record."""
    return player in state.occasion.last_first_out and state.first_out is None
