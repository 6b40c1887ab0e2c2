"""Is dealt in twos or threes, who know each other."""

from engine.games.werewolf.bots.suspicion import CERTAIN
from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import State


def _other_masons(state: State, mason: str) -> list[str]:
    return [player for player in state.holders(ROLE.id) if player != mason]


def _in_the_story(state: State, mason: str) -> None:
    highlight(state, Drama.PLAIN, "werewolf.say.story.masons", players=tuple(state.holders(ROLE.id)))


ROLE = Role(
    id="mason",
    counts=(0, 2, 3),
    knows=_other_masons,
    on_deal=_in_the_story,
    leanings=lambda mind: dict.fromkeys(mind.card.named, -CERTAIN),
)
