"""What the narrator teaches: the roles to newcomers, and each way of playing to a table that is new to it."""

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.state import PACK, State
from engine.rules.events import Outbox
from engine.rules.occasion import Level

NEWS = "news"
# Anyone who has finished a game, of which nothing more was stored, is taken to know these.
_BASICS = ("narrated", "majority")


def _ways_of_playing(state: State) -> tuple[str, ...]:
    news = (NEWS,) if traits(state.deck).brings_news else ()
    return (state.settings.night, state.settings.day, *news)


def lessons_of(state: State) -> tuple[str, ...]:
    """What the players have been through, with or without a word about it."""
    return tuple(lesson for lesson in _ways_of_playing(state) if lesson not in state.untaught)


def teach_the_deck(state: State, out: Outbox) -> None:
    """While the cards are read, and before any eyes are shut."""
    occasion = state.occasion
    known = occasion.lessons or (() if occasion.has_newcomers else _BASICS)
    roles = list(dict.fromkeys(state.deck)) if occasion.has_newcomers else []
    state.untaught = roles + [lesson for lesson in _ways_of_playing(state) if lesson not in known]
    out.coach("werewolf.say.coach.goal")
    for role in roles:
        out.coach(f"werewolf.say.coach_role.{role}")


def teach_the_night(state: State, out: Outbox) -> None:
    """In short teaching, a brisk night needs no word until its turn."""
    if state.settings.night != "brisk" or state.occasion.teaches("full"):
        teach(state, state.settings.night, out)
    if state.settings.night != "quick":
        out.coach("table.say.coach_pad")


def teach_the_turn(state: State, out: Outbox) -> None:
    if _is_new(state, "brisk"):
        out.teach("werewolf.say.coach.turn", "short")


def teach_the_day(state: State, out: Outbox) -> None:
    if state.settings.day != "ballot":
        teach(state, state.settings.day, out)
    elif _is_new(state, "ballot"):
        out.tell_of_next("werewolf.say.coach.ballot")


def teach(state: State, lesson: str, out: Outbox, level: Level = "short") -> None:
    if _is_new(state, lesson):
        out.teach(f"werewolf.say.coach.{lesson}", level)


def _is_new(state: State, lesson: str) -> bool:
    """From now on it is not."""
    is_new = lesson in state.untaught
    if is_new:
        state.untaught.remove(lesson)
    return is_new


def may_hunt_alone(state: State) -> bool:
    """On the first night, by public facts alone: any leaver may have been of the pack."""
    return traits(state.deck).pack - len(state.left) < 2


def coach_call(state: State, call: str, out: Outbox) -> None:
    """How to answer, at a new role's first call."""
    if call == PACK:
        key = "werewolf.say.coach.small_pack" if may_hunt_alone(state) else "werewolf.say.coach.pack"
        out.coach(key, "short")
    elif call not in state.call_names:
        teach(state, call, out, "full")
