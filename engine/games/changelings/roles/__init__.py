"""Every role, in the order in which the night is settled."""

from importlib import import_module

from engine.games.changelings.role import Role
from engine.rules.seat_view import Card
from engine.wording.lines import Line

_FILES = (
    "werewolf",
    "minion",
    "mason",
    "seer",
    "pickpocket",
    "prankster",
    "sleepwalker",
    "early_riser",
    "hunter",
    "tanner",
    "villager",
)
_ALL: list[Role] = [import_module(f"{__name__}.{file}").ROLE for file in _FILES]

ROLES = {role.id: role for role in _ALL}
FILLER = _ALL[-1]
WEREWOLF = next(role for role in _ALL if role.is_werewolf)
PLAIN_CARDS = {
    role: Card(role, Line(f"changelings.role.{role}"), Line(f"changelings.card.{role}")) for role in ROLES
}
