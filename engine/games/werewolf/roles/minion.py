"""Is not in the pack. Knows the pack as it was dealt, and the pack does not know the minion."""

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.role_kit.verbs import dealt_pack
from engine.games.werewolf.state import WEREWOLVES, State


def _in_the_story(state: State, minion: str) -> None:
    highlight(state, Drama.PLAIN, "werewolf.say.story.minion", player=minion)


ROLE = Role(
    id="minion",
    team=WEREWOLVES,
    knows=lambda state, minion: dealt_pack(state),
    on_deal=_in_the_story,
    bluffs=0.2,
)
