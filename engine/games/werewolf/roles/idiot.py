"""The first time that they are condemned, they are revealed and live, the day ends, and they vote no more."""

from engine.games.werewolf import tableaus
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import show_role
from engine.games.werewolf.state import State
from engine.rules.events import Outbox


def _be_pardoned(state: State, idiot: str, out: Outbox) -> None:
    if state.day.condemned != idiot or idiot in state.shown_roles:
        return
    del state.dying[idiot]
    state.weights[idiot] = 0
    out.say("werewolf.say.pardoned", fact=show_role(state, idiot), player=idiot)
    out.show(tableaus.turned_over(state, idiot))
    out.record("werewolf.recap.pardoned", player=idiot)
    highlight(state, Drama.NOTABLE, "werewolf.say.story.pardoned", player=idiot)


ROLE = Role(id="idiot", on_verdict=_be_pardoned)
