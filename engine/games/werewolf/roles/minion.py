"""Is not in the pack. Knows the pack as it was dealt, and the pack does not know the minion."""

from engine.games.werewolf.highlights import Drama, highlight
from engine.games.werewolf.role import Role
from engine.games.werewolf.state import WEREWOLVES, State


def _dealt_pack(state: State, minion: str) -> list[str]:
    return [player for player, hand in state.hands.items() if hand.in_pack and hand.role == hand.dealt]


def _in_the_story(state: State, minion: str) -> None:
    highlight(state, Drama.PLAIN, "werewolf.say.story.minion", player=minion)


ROLE = Role(id="minion", team=WEREWOLVES, knows=_dealt_pack, on_deal=_in_the_story, bluffs=0.2)
