"""A game's rules and cards, for a guest who has never played."""

from engine.games import find_game
from engine.views.private import worded_card
from engine.views.public import Json
from engine.wording.catalogue import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator


def guide(game_id: str, language: str = DEFAULT_LANGUAGE) -> Json:
    game = find_game(game_id)
    shown = game.guide(game.settings_type(), game.sizes[0])
    return {
        "title": translator(language).text(Line(f"{game.id}.title")),
        "rules": [translator(language).text(paragraph) for paragraph in shown.rules],
        "cards": [worded_card(card, {}) for card in shown.cards],
    }
