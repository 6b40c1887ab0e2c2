"""The rules, the cards and the tour, as they are under the table's settings. The cards in play come first."""

from engine.games.changelings.decks.counts import CARDS
from engine.games.changelings.decks.styles import fixed_deck
from engine.games.changelings.role import TANNER, WEREWOLVES
from engine.games.changelings.roles import PLAIN_CARDS, ROLES
from engine.games.changelings.settings import Settings
from engine.rules.cards import Counts
from engine.rules.game import Guide, Practice, Slide
from engine.wording.lines import Line

LEAST_HEAD_COUNT = 3
_TOUR = (
    Slide(("werewolf", "seer", "villager"), Line("changelings.tour.cards")),
    Slide(("pickpocket", "prankster"), Line("changelings.tour.night")),
    Slide(("back", "back", "back"), Line("changelings.tour.dawn")),
    Slide(("villager", "werewolf"), Line("changelings.tour.vote")),
)
_PRACTICE = Practice(Line("changelings.practice.question"), Line("changelings.practice.outcome"))


def guide(settings: Settings, head_count: int) -> Guide:
    counts = fixed_deck(settings)
    if counts is None:
        rules = _rules(settings, dict.fromkeys(ROLES, 1))
        return Guide(rules, tuple(PLAIN_CARDS.values()), tour=_TOUR, practice=_PRACTICE)
    deck = CARDS.filled(counts, max(head_count, LEAST_HEAD_COUNT))
    return Guide(_rules(settings, deck), CARDS.for_the_guide(deck, PLAIN_CARDS.__getitem__), _TOUR, _PRACTICE)


def _rules(settings: Settings, deck: Counts) -> tuple[Line, ...]:
    roles = [ROLES[role] for role in deck]
    applies = {
        "cards": True,
        settings.night: True,
        "talk": True,
        "vote": True,
        "winning": True,
        "no_werewolf": True,
        "helper": any(role.team == WEREWOLVES and not role.is_werewolf for role in roles),
        "loner": any(role.team == TANNER for role in roles),
        "leaving": True,
        "credit": True,
    }
    return tuple(Line(f"changelings.rules.{rule}") for rule, holds in applies.items() if holds)
