"""Wins by being condemned. The game goes on, and they join its winners."""

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import State
from engine.rules.events import Outbox


def _win_if_condemned(state: State, tanner: str, out: Outbox) -> None:
    if state.day.condemned == tanner:
        state.hands[tanner].has_won = True
        out.record("werewolf.recap.goal_met", player=tanner, role=ROLE.id)
        highlight(state, Drama.ESSENTIAL, "werewolf.say.story.tanner", player=tanner)


# A false claim, once it is found out, is the surest way to be condemned.
ROLE = Role(id="tanner", team="tanner", on_verdict=_win_if_condemned, bluffs=0.6)
