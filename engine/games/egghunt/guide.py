"""The rules under the table's settings, and every kind of egg that may be in play."""

from engine.games.egghunt.deal import kinds_in_use
from engine.games.egghunt.state import Settings
from engine.games.egghunt.views import new_card
from engine.games.egghunt.words import words
from engine.rules.game import Guide, Practice, Slide
from engine.wording.lines import Line

_TOUR = (
    Slide(("golden", "love", "chicken"), words("say.coach.goal")),
    Slide(("sneaky", "nosy", "annoying"), words("tour.hand")),
    Slide(("game-egghunt",), words("tour.day")),
)
_PRACTICE = Practice(words("tour.practice"), Line("table.practice_vote"))


def guide(settings: Settings, head_count: int) -> Guide:
    kinds = kinds_in_use(settings, head_count)
    robbery = "robbery" if any(kind.lure and kind.lure.scare for kind in kinds) else "plain_robbery"
    paragraphs = ("goal", settings.eggs, "hand", "day", "night", settings.pace, robbery, "ending")
    rules = tuple(words(f"rules.{paragraph}") for paragraph in paragraphs)
    return Guide(rules, tuple(map(new_card, kinds)), _TOUR, _PRACTICE)
