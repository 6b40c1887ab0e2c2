"""Becomes the seer, and answers the seer's call, from the first dusk when no true seer lives."""

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import become
from engine.games.werewolf.roles import seer
from engine.games.werewolf.state import State
from engine.rules.events import Outbox


def _succeed_the_seer(state: State, apprentice: str, out: Outbox) -> None:
    seers = state.holders(seer.ROLE.id)
    if not any(player in state.alive for player in seers):
        state.hands[apprentice].call = state.hands[seers[0]].call
        become(state, apprentice, seer.ROLE, out)
        highlight(state, Drama.NOTABLE, "werewolf.say.story.apprentice", player=apprentice)


ROLE = Role(id="apprentice", needs=seer.ROLE.id, becomes=seer.ROLE, on_dusk=_succeed_the_seer)
