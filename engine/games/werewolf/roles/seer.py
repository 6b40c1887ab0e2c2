"""The seer learns at once whether another player is a werewolf."""

from engine.games.werewolf.roles.role import Role
from engine.games.werewolf.state import WEREWOLF, State
from engine.rules.events import Outbox
from engine.wording.lines import Line, line


def _finding(state: State, target: str) -> str:
    return "saw_werewolf" if state.roles[target] == WEREWOLF else "saw_innocent"


def vision(state: State, target: str) -> Line:
    return line(f"werewolf.note.{_finding(state, target)}", target=target)


def record_visions(state: State, picks: dict[str, str], out: Outbox) -> None:
    for seer, target in picks.items():
        out.record(f"werewolf.recap.{_finding(state, target)}", player=seer, target=target)


ROLE = Role(
    id="seer",
    verb="see",
    count=lambda settings, head_count: settings.seer,
    seconds=15,
    learn=vision,
    settle=record_visions,
)
