"""May declare once, at any time by day. From then on their vote counts twice."""

from collections.abc import Sequence

from engine.games.werewolf import tableaus
from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Act, Role
from engine.games.werewolf.role_kit.verbs import show_role
from engine.games.werewolf.state import State
from engine.rules.ballots import NOBODY
from engine.rules.events import Outbox
from engine.rules.prompts import Choice
from engine.wording.lines import Line

# A bot declares once this many vote against it, or else in this round.
VOTES_THAT_WORRY, ROUND_TO_DECLARE = 2, 2
_DECLARE = Choice("declare", Line("werewolf.choice.declare"))


def _declare(state: State, mayor: str, reply: str, out: Outbox) -> None:
    state.weights[mayor] = 2
    out.say("werewolf.say.declared", cue="chime", fact=show_role(state, mayor), player=mayor)
    out.show(tableaus.turned_over(state, mayor))
    out.record("werewolf.recap.declared", player=mayor)
    highlight(state, Drama.PLAIN, "werewolf.say.story.declared", player=mayor, round=state.round)


def _plan(mind: Mind, choices: Sequence[str]) -> str:
    is_time = mind.view.round >= ROUND_TO_DECLARE or mind.view.scene.accused == mind.me
    return _DECLARE.id if is_time or mind.votes_against(mind.me) >= VOTES_THAT_WORRY else NOBODY


DECLARE = Act(
    id="declare", choices=lambda state, mayor: (_DECLARE,), effect=_declare, at_any_time=True, plan=_plan
)

ROLE = Role(id="mayor", day_act=DECLARE)
