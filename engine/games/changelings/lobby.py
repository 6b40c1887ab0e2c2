"""The settings that the menus offer, and what the lobby says of them."""

from engine.games.changelings.decks.counts import CARDS
from engine.games.changelings.decks.styles import fixed_deck
from engine.games.changelings.settings import Settings
from engine.rules.occasion import Occasion
from engine.rules.options import Lineup, Option
from engine.wording.lines import Line

OPTIONS = (
    Option("style", "named", ("first", "mixed", "custom"), as_cards=True),
    Option("night", "named", ("narrated", "quick")),
    Option("day_seconds", "seconds", (None, 120, 180, 300, 480, 0), none_is_auto=True),
)
# After so many games in an evening, a table knows the first deck.
GAMES_TO_LEARN = 2


def lineup(settings: Settings, head_count: int) -> Lineup:
    counts = fixed_deck(settings)
    if counts is None:
        return Lineup(Line("changelings.drawn_deck"))
    return Lineup(CARDS.describe(CARDS.playable(counts, head_count)))


def suggestion(settings: Settings, occasion: Occasion) -> Line | None:
    has_learnt = settings.style == "first" and occasion.games_played >= GAMES_TO_LEARN
    return Line("changelings.advice.mixed") if has_learnt else None
