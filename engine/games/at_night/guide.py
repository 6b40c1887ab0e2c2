"""The rules and the cards, as they are under the table's settings."""

from functools import cache

from engine.games.at_night.state import THIEF, VILLAGER, Settings
from engine.rules.game import Guide, Practice, Slide
from engine.rules.seat_view import Card
from engine.wording.lines import Line

_TOUR = (
    Slide((VILLAGER, THIEF), Line("at-night.say.coach.goal")),
    Slide((VILLAGER, THIEF, VILLAGER), Line("at-night.tour.day")),
    Slide(("game-at-night",), Line("at-night.tour.night")),
)
_PRACTICE = Practice(Line("at-night.tour.practice"), Line("table.practice_vote"))


@cache
def card(role: str, night: str) -> Card:
    text = "quick_villager" if role == VILLAGER and night == "quick" else role
    return Card(role, Line(f"at-night.role.{role}"), Line(f"at-night.card.{text}"))


def guide(settings: Settings) -> Guide:
    paragraphs = (
        "sides",
        "vote",
        "police",
        *(("clues",) if settings.clues else ()),
        settings.night,
        "winning",
    )
    rules = tuple(Line(f"at-night.rules.{paragraph}") for paragraph in paragraphs)
    return Guide(rules, (card(THIEF, settings.night), card(VILLAGER, settings.night)), _TOUR, _PRACTICE)
