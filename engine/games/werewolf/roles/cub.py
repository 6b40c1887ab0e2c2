"""Is in the pack. On the night after the cub dies, the pack attacks two players.

With a cub in the deck, the pack's call is always long enough for two picks.
"""

from collections.abc import Sequence

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import WEREWOLVES, State
from engine.rules.events import Outbox


def _enrage_the_pack(state: State, cub: str, out: Outbox) -> None:
    state.extra_attacks += 1
    if state.living_pack():
        out.record("werewolf.recap.enraged", player=cub)
        highlight(state, Drama.NOTABLE, "werewolf.say.story.enraged", player=cub)


def _has_an_avenger(roles: Sequence[Role], settings: Settings) -> bool:
    return any(role.in_pack and role is not ROLE for role in roles)


ROLE = Role(
    id="cub",
    team=WEREWOLVES,
    in_pack=True,
    matters=_has_an_avenger,
    extra_attacks=1,
    on_death=_enrage_the_pack,
)
