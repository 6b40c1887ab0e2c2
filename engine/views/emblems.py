"""What the emblems' animals and colours are called."""

from engine.table.state.emblems import ANIMALS, COLOURS
from engine.views.models.answers import EmblemNames
from engine.wording.lines import Line
from engine.wording.translator import translator


def emblem_names(wording: str) -> EmblemNames:
    words = translator(wording)
    return EmblemNames(
        {animal: words.text(Line(f"table.animal.{animal}")) for animal in ANIMALS},
        {colour: words.text(Line(f"table.colour.{colour}")) for colour in COLOURS},
    )
