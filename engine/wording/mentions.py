"""Notes where the names are in each sentence, so that a page can draw an emblem beside each."""

from collections.abc import Iterator

from engine.wording.lines import Line, Value
from engine.wording.translator import Names, Translator, translator

# Where a name starts and ends, in code points, and the id of its seat.
Mention = tuple[int, int, str]
# By sentence.
Mentions = dict[str, list[Mention]]
_NO_NAMES: Names = {}


class _Name(str):
    __slots__ = ("seat",)
    seat: str


class Noting(Translator):
    """A translator for one view or answer, which gathers the `mentions` of all that it words."""

    def __init__(self, wording: str) -> None:
        plain = translator(wording)
        super().__init__(wording, plain.entries, plain.grammar)
        self.mentions: Mentions = {}

    def text(self, line: Line, names: Names = _NO_NAMES, variant: int = 0) -> str:
        if not line.values:
            return super().text(line, names, variant)
        sentence, found = "", []
        for piece in self._pieces(line, names, variant):
            if isinstance(piece, _Name):
                found.append((len(sentence), len(sentence) + len(piece), piece.seat))
            sentence += piece
        if found:
            self.mentions[sentence] = found
        return sentence

    def field(self, value: Value, spec: str, names: Names = _NO_NAMES, variant: int = 0) -> Iterator[str]:
        if spec != "name" or not isinstance(value, str):
            return super().field(value, spec, names, variant)
        name = _Name(names[value])
        name.seat = value
        return iter((name,))
