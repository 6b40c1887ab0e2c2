"""Powers that are used by day. Every living player has the control, so that having it shows nothing."""

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.facts import Question
from engine.games.werewolf.role_kit.role import Act
from engine.games.werewolf.roles import role_of
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY
from engine.rules.events import Outbox
from engine.rules.prompts import Choice, Prompt
from engine.wording.lines import Line

_STAGES = ("day", "defence", "jury", "ballot", "tie")
_NOT_NOW = Choice(NOBODY, Line("werewolf.choice.not_now"), minor=True)


def _control(help_line: Line, choices: tuple[Choice, ...], question: Question) -> Prompt:
    title, choices = Line("werewolf.ask.power"), (*choices, _NOT_NOW)
    return Prompt(
        "power", "power", title, choices, help_line, final=True, aside=True, data=question, behind_card=True
    )


_NO_POWER = _control(Line("werewolf.hint.no_power"), (), Question(None))


def _usable_act(state: State, player: str) -> Act | None:
    act = role_of(state, player).day_act
    if act and state.hands[player].charges[act.id] and (act.at_any_time or state.stage == "day"):
        return act
    return None


def prompts(state: State, player: str) -> tuple[Prompt, ...]:
    if state.stage not in _STAGES or not traits(state.deck).has_day_acts or player not in state.alive:
        return ()
    if act := _usable_act(state, player):
        question = Question(act.id, may_hold_back=True)
        return (_control(Line(f"werewolf.ask.{act.id}"), act.choices(state, player), question),)
    return (_NO_POWER,)


def use(state: State, player: str, reply: str, out: Outbox) -> bool:
    """Returns False if the player only closed the control."""
    act = _usable_act(state, player)
    if act is None or reply == NOBODY:
        return False
    state.hands[player].spend(act.id)
    act.effect(state, player, reply, out)
    return True
