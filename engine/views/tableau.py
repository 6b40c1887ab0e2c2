"""Builds the view of a tableau."""

from engine.rules.tableau import Tableau
from engine.views.models.table import FaceView, TableauView
from engine.views.unworded import Phrases


def tableau_view(tableau: Tableau, phrases: Phrases) -> TableauView:
    return TableauView(
        lit=tableau.lit,
        arrows=tableau.arrows,
        cards=[FaceView(card.at, card.art, phrases.text(card.name)) for card in tableau.cards],
        centre=tableau.centre,
        swap=tableau.swap,
        leader=tableau.leader,
        answers=tableau.answers,
        notes={player: phrases.text(note) for player, note in tableau.notes.items()},
        heading=phrases.optional(tableau.heading),
        sky=tableau.sky,
        out=tableau.out,
    )
