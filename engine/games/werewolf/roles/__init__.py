"""The roles, a file for each, in the order that they are listed and called."""

from functools import cache
from importlib import import_module

from engine.games.werewolf.role_kit.role import Role
from engine.games.werewolf.state import State
from engine.rules.seat_view import Card
from engine.wording.lines import Line

_FILES = (
    "werewolf",
    "alpha",
    "cub",
    "hexer",
    "minion",
    "sorcerer",
    "cupid",
    "wild_child",
    "jailer",
    "doctor",
    "bodyguard",
    "witch",
    "vigilante",
    "seer",
    "fool",
    "apprentice",
    "tracker",
    "gravedigger",
    "hunter",
    "knight",
    "mayor",
    "mason",
    "elder",
    "idiot",
    "lycan",
    "cursed",
    "tanner",
    "executioner",
    "serial_killer",
    "piper",
    "villager",
)
_ALL: list[Role] = [import_module(f"{__name__}.{file}").ROLE for file in _FILES]
ROLES = {role.id: role for role in _ALL}
# The cards that fill up a deck, and a pack.
FILLER, PLAIN_WOLF = ROLES["villager"], ROLES["werewolf"]


def role_of(state: State, player: str) -> Role:
    return ROLES[state.hands[player].role]


def living_holders(state: State) -> list[tuple[str, Role]]:
    """Each living player and their role, in seat order."""
    hands = state.hands
    return [(player, ROLES[hands[player].role]) for player in state.present()]


@cache
def plain_card(role: str) -> Card:
    return Card(role, Line(f"werewolf.role.{role}"), Line(f"werewolf.card.{role}"))
