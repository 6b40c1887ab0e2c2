"""The rules at the table's pace, and every kind of egg, since the ones in play are secret."""

from engine.games.egghunt.state import Settings
from engine.games.egghunt.views import NEW_CARDS
from engine.games.egghunt.words import words
from engine.rules.game import Guide


def guide(settings: Settings) -> Guide:
    paragraphs = ("goal", "hand", "day", "night", settings.pace, "robbery", "ending")
    return Guide(tuple(words(f"rules.{paragraph}") for paragraph in paragraphs), NEW_CARDS)
