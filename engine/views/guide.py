"""A game's rules and cards, for a guest who has never played."""

from engine import wording
from engine.games import find_game
from engine.lines import Line
from engine.views.private import worded_card
from engine.views.public import Json


def guide(game_id: str) -> Json:
    game = find_game(game_id)
    return {
        "title": wording.text(Line(f"{game.id}.title")),
        "rules": wording.text(Line(f"{game.id}.rules")).strip().split("\n\n"),
        "cards": [worded_card(card, {}) for card in game.cards()],
    }
