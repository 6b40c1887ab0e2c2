"""Each dawn learns the role of the player who was condemned and died the day before. This cannot be blocked.

Chaos leaves it out when roles are revealed.
"""

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.bots.suspicion import CERTAIN
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.facts import Revealed
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import revealed, send_news
from engine.games.werewolf.state import State
from engine.rules.events import Outbox


def _dig(state: State, gravedigger: str, out: Outbox) -> None:
    if (condemned := state.day.condemned) and condemned not in state.alive:
        role = state.hands[condemned].role
        send_news(
            state,
            gravedigger,
            out,
            "werewolf.note.dug",
            revealed(state, condemned),
            target=condemned,
            role=role,
        )
        out.record("werewolf.recap.dug", player=gravedigger, target=condemned, role=role)
        highlight(
            state, Drama.PLAIN, "werewolf.say.story.dug", player=gravedigger, target=condemned, role=role
        )


def _leanings(mind: Mind) -> dict[str, float]:
    return {dug.player: CERTAIN if dug.with_werewolves else -CERTAIN for _, dug in mind.noted(Revealed)}


ROLE = Role(
    id="gravedigger",
    matters=lambda roles, settings: settings.reveal is not True,
    brings_news=True,
    nights_of_news=lambda state: state.day.condemned is not None,
    on_dawn=_dig,
    leanings=_leanings,
)
