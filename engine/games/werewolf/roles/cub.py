"""Is in the pack. On the night after the cub dies, the pack attacks two players.

With a cub in the deck, the pack's call is always long enough for two picks.
"""

from engine.games.werewolf.highlights import Drama, highlight
from engine.games.werewolf.role import Role
from engine.games.werewolf.state import WEREWOLVES, State
from engine.rules.events import Outbox


def _enrage_the_pack(state: State, cub: str, out: Outbox) -> None:
    state.extra_attacks += 1
    if state.living_pack():
        out.record("werewolf.recap.enraged", player=cub)
        highlight(state, Drama.NOTABLE, "werewolf.say.story.enraged", player=cub)


ROLE = Role(id="cub", team=WEREWOLVES, in_pack=True, extra_attacks=1, on_death=_enrage_the_pack)
