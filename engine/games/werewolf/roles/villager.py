"""A villager sleeps. In a quick night they name a suspect, so that every phone is busy."""

from engine.games.werewolf.roles.role import Role
from engine.games.werewolf.state import VILLAGER, State
from engine.rules.events import Outbox


def record_suspects(state: State, picks: dict[str, str], out: Outbox) -> None:
    for villager, suspect in picks.items():
        out.record("werewolf.recap.suspect", player=villager, target=suspect)


# The deck is filled up with villagers, so none is asked for.
ROLE = Role(id=VILLAGER, count=lambda settings, head_count: 0, settle=record_suspects)
