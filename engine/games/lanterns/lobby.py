"""The settings that the menus offer, what the lobby says of them, and the guide."""

from engine.games.lanterns import numbers
from engine.games.lanterns.decks import CARDS, STYLES, chosen_cards, deck_for, in_words
from engine.games.lanterns.roles import ROLES, plain_card
from engine.games.lanterns.settings import Settings
from engine.rules.cards import Counts
from engine.rules.game import Guide, Practice, Slide
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option
from engine.wording.lines import Line, line

OPTIONS = (
    Option("style", "named", tuple(STYLES), as_cards=True),
    Option("talk_seconds", "seconds", (None, 60, 120, 180, 300)),
)
_TOUR = (
    Slide(("keeper", "snuffer"), Line("lanterns.say.coach.goal")),
    Slide(("keeper", "keeper", "snuffer"), Line("lanterns.tour.party")),
    Slide(("game-lanterns",), Line("lanterns.tour.lantern")),
)
_PRACTICE = Practice(Line("lanterns.tour.practice"), Line("lanterns.tour.practised"))
# Until there is a table that can play, the guide is to one of this size.
USUAL_HEAD_COUNT = 8


def lineup(settings: Settings, head_count: int) -> Lineup:
    return Lineup(in_words(deck_for(settings, head_count)))


def suggestion(settings: Settings, occasion: Occasion) -> Line | None:
    is_ready = occasion.games_played and "oracle" in occasion.lessons and "acolyte" not in occasion.lessons
    return Line("lanterns.advice.court") if is_ready and settings.style == "oracle" else None


def guide(settings: Settings, head_count: int) -> Guide:
    head_count = head_count if head_count in numbers.SIZES else USUAL_HEAD_COUNT
    deck = CARDS.filled(chosen_cards(settings, head_count), head_count)
    applies = {
        "party": True,
        "clock": bool(settings.talk_seconds),
        "approve": True,
        "lantern": True,
        "sturdy": head_count >= numbers.STURDY_FROM,
        "hunt" if any(ROLES[role].is_hunted for role in deck) else "winning": True,
        "patience": True,
        "leaving": True,
        "credit": True,
    }
    sides = line("lanterns.rules.sides", players=head_count, count=numbers.SNUFFER_COUNTS[head_count])
    rules = (sides, *(Line(f"lanterns.rules.{rule}") for rule, holds in applies.items() if holds))
    return Guide(rules, CARDS.for_the_guide(deck, plain_card), _tour(deck), _PRACTICE)


def _tour(deck: Counts) -> tuple[Slide, ...]:
    hunt = tuple(role for role in deck if ROLES[role].is_hunted or ROLES[role].makes_the_guess)
    return (*_TOUR, Slide(hunt, Line("lanterns.tour.hunt"))) if hunt else _TOUR
