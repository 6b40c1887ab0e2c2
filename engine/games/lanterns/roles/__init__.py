"""The roles, in the order that a deck lists them."""

from functools import cache
from importlib import import_module

from engine.games.lanterns.role import Role
from engine.rules.seat_view import Card
from engine.wording.lines import Line

_IDS = ("stalker", "impostor", "shade", "stray", "snuffer", "oracle", "acolyte", "keeper")
ROLES: dict[str, Role] = {role: import_module(f"{__name__}.{role}").ROLE for role in _IDS}


@cache
def plain_card(role: str) -> Card:
    return Card(role, Line(f"lanterns.role.{role}"), Line(f"lanterns.card.{role}"))
