"""The rules and the cards, as they are under the table's settings."""

from collections.abc import Collection
from functools import cache

from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import VILLAGER, WEREWOLF, Settings
from engine.rules.game import Guide
from engine.rules.seat_view import Card
from engine.wording.lines import Line, line


@cache
def card(role: str, night: str) -> Card:
    text = "quick_villager" if role == VILLAGER and night == "quick" else role
    return Card(role, Line(f"werewolf.role.{role}"), Line(f"werewolf.card.{text}"))


def night_actions(roles: Collection[str], settings: Settings) -> tuple[Line, ...]:
    """What each of these roles does at night, in the order that they are called."""
    acting = (role.id for role in ROLES.values() if role.seconds or settings.night == "quick")
    return tuple(Line(f"werewolf.rules.action.{role}") for role in acting if role in roles)


def guide(settings: Settings, head_count: int) -> Guide:
    roles = [
        role.id
        for role in ROLES.values()
        if role.id in (WEREWOLF, VILLAGER) or role.count(settings, head_count)
    ]
    rules = (
        Line("werewolf.rules.sides"),
        line(f"werewolf.rules.{settings.night}", actions=night_actions(roles, settings)),
        Line("werewolf.rules.timed_day" if settings.day_seconds else "werewolf.rules.day"),
        Line("werewolf.rules.revealed" if settings.reveal else "werewolf.rules.hidden"),
        *([Line("werewolf.rules.ghosts")] if settings.ghosts_see_all else []),
        Line("werewolf.rules.winning"),
    )
    return Guide(rules, tuple(card(role, settings.night) for role in roles))
