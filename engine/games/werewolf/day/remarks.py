"""The narrator's voice in the day. It is sparing, and rests on public facts alone."""

from collections.abc import Mapping
from functools import lru_cache

from engine.games.werewolf.day import counting
from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import PACK, WEREWOLVES, State
from engine.rules.ballots import leaders
from engine.rules.events import Outbox
from engine.rules.phases import Reminder
from engine.wording.lines import Line

LAST_MINUTE = 60
# A day without a clock is taken to have stalled after this long.
STALLED_SECONDS = 300
# With fewer, the first vote would already be one short.
LEAST_VOTES_FOR_SUSPENSE = 3


def open_the_day(state: State, out: Outbox) -> None:
    if _is_last_chance(state):
        out.say("werewolf.say.last_chance")
    if state.settings.day == "ballot":
        out.say("werewolf.say.ballot_day")
    else:
        key = "werewolf.say.trial_day" if state.settings.day == "trial" else "werewolf.say.day"
        out.say(key, count=counting.votes_needed(state))


def _is_last_chance(state: State) -> bool:
    """Whether everyone can work out that a wrong verdict and one more victim would lose the game."""
    deck = traits(state.deck)
    if deck.prolongs_game or state.round == 1:
        return False
    lost = sum(_may_have_been_in_pack(state, player) for player in state.players if player not in state.alive)
    return len(state.alive) - 2 <= 2 * max(1, deck.pack - lost)


def _may_have_been_in_pack(state: State, dead: str) -> bool:
    if dead in state.shown_roles:
        return ROLES[state.shown_roles[dead]].in_pack
    if dead in state.shown_camps:
        return state.shown_camps[dead] == WEREWOLVES
    # Where only the pack kills in the night, everyone knows who its victims were.
    return traits(state.deck).others_kill or state.hands[dead].cause_of_death != PACK


def on_the_vote(state: State, totals: Mapping[str, int], needed: int, out: Outbox) -> None:
    """For a vote that has not been decided. Each remark is made at most once a day."""
    day = state.day
    is_close = needed >= LEAST_VOTES_FOR_SUSPENSE and needed - 1 in totals.values()
    if is_close and state.settings.day == "majority" and "close" not in day.remarks:
        day.remarks.append("close")
        out.say("werewolf.say.one_vote_away", player=leaders(totals, state.alive)[0])
    elif "stalled" not in day.remarks and day.votes and len(day.votes) == len(counting.voters(state)):
        day.remarks.append("stalled")
        out.say("werewolf.say.stalled")


@lru_cache(maxsize=16)
def reminders(kind: str, seconds: int | None) -> tuple[Reminder, ...]:
    if seconds is None:
        key = "werewolf.say.long_talk" if kind == "ballot" else "werewolf.say.stalled"
        return (Reminder(STALLED_SECONDS, Line(key)),)
    return (Reminder(LAST_MINUTE, Line("werewolf.say.last_minute")),) if seconds >= 2 * LAST_MINUTE else ()
