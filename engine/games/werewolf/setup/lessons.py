"""What the narrator teaches: each role and way of playing, once, to a table where someone is new to it."""

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import PACK, State
from engine.rules.events import Outbox

NEWS = "news"
# Anyone who has finished a game is taken to know these.
_BASICS = frozenset({"narrated", "majority", *(role.id for role in ROLES.values() if role.classic)})


def lessons_of(state: State) -> tuple[str, ...]:
    """All that this game can teach."""
    news = (NEWS,) if traits(state.deck).brings_news else ()
    return (*dict.fromkeys(state.deck), state.settings.night, state.settings.day, *news)


def teach_the_deck(state: State, out: Outbox) -> None:
    """While the cards are read, and before any eyes are shut."""
    known = {*state.occasion.lessons, *(() if state.occasion.has_newcomers else _BASICS)}
    state.untaught = [lesson for lesson in lessons_of(state) if lesson not in known]
    out.coach("werewolf.say.coach.goal")
    for role in dict.fromkeys(state.deck):
        if role in state.untaught:
            out.say(f"werewolf.say.coach_role.{role}")


def teach(state: State, lesson: str, out: Outbox) -> None:
    if lesson in state.untaught:
        state.untaught.remove(lesson)
        out.say(f"werewolf.say.coach.{lesson}")


def may_hunt_alone(state: State) -> bool:
    """On the first night, by public facts alone: any leaver may have been of the pack."""
    return traits(state.deck).pack - len(state.left) < 2


def coach_call(state: State, call: str, out: Outbox) -> None:
    """How to answer, at a new role's first call."""
    if call == PACK:
        out.coach("werewolf.say.coach.small_pack" if may_hunt_alone(state) else "werewolf.say.coach.pack")
    elif call not in state.call_names:
        teach(state, call, out)
