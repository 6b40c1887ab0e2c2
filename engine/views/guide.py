"""A game's rules and cards, for a guest who has never played."""

import msgspec

from engine.games import find_game
from engine.views.models.answers import GuideView, PracticeView, SlideView
from engine.views.reader import Reader
from engine.views.snapshot import Snapshot
from engine.wording.lines import Line
from engine.wording.translator import translator


def guide_view(snapshot: Snapshot, game_id: str, language: str) -> GuideView:
    """It describes the game as this table has set it up."""
    game, reader = find_game(game_id), Reader(translator(language))
    settings = msgspec.convert(snapshot.settings.get(game.id, {}), game.settings_type)
    guide = game.guide(settings, snapshot.head_count)
    cards = [reader.card(card) for card in guide.cards]
    tour = [SlideView(list(slide.pictures), reader.text(slide.text)) for slide in guide.tour]
    pick = guide.practice
    practice = PracticeView(reader.text(pick.question), reader.text(pick.outcome)) if pick else None
    return GuideView(reader.text(Line(f"{game.id}.title")), reader.texts(guide.rules), cards, tour, practice)
