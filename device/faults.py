"""How a part of the box says what is wrong with it. The sentences are in the catalogue's `fault` section."""

from collections.abc import Callable

from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator

# Takes the name of a part, and its fault, or None once the part works again.
OnFault = Callable[[str, Line | None], None]


def in_english(line: Line) -> str:
    """For the log and the command line, which are not translated."""
    return translator(DEFAULT_LANGUAGE).text(line)


class FaultError(Exception):
    """An error that carries the fault to report."""

    def __init__(self, fault: Line) -> None:
        super().__init__(in_english(fault))
        self.fault = fault
