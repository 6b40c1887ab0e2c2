"""The seer learns at once whether another player is a werewolf."""

from engine.games.werewolf.facts import Vision
from engine.games.werewolf.roles.role import Finding, Role
from engine.games.werewolf.state import WEREWOLF, State
from engine.rules.events import Outbox
from engine.wording.lines import line


def _wording(vision: Vision) -> str:
    return "saw_werewolf" if vision.is_werewolf else "saw_innocent"


def _vision(state: State, seer: str, target: str) -> Vision:
    return Vision(seer, target, state.roles[target] == WEREWOLF)


def look(state: State, seer: str, target: str) -> Finding:
    vision = _vision(state, seer, target)
    return Finding(line(f"werewolf.note.{_wording(vision)}", target=target), vision)


def record_visions(state: State, picks: dict[str, str], out: Outbox) -> None:
    for seer, target in picks.items():
        vision = _vision(state, seer, target)
        out.record(f"werewolf.recap.{_wording(vision)}", vision, player=seer, target=target)


ROLE = Role(
    id="seer",
    verb="see",
    count=lambda settings, head_count: settings.seer,
    seconds=15,
    learn=look,
    settle=record_visions,
)
