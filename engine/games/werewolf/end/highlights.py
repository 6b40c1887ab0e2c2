"""The moments of the recap that are worth telling aloud at the end."""

from enum import IntEnum, auto

from engine.games.werewolf import tableaus
from engine.games.werewolf.state import State
from engine.rules.finale import Highlight
from engine.wording.lines import Line, Value


class Drama(IntEnum):
    FILLER = auto()
    PLAIN = auto()
    NOTABLE = auto()
    GREAT = auto()
    # Without it the results would make no sense, as when someone has joined the pack.
    ESSENTIAL = auto()


def highlight(state: State, drama: Drama, key: str, /, **values: Value) -> None:
    """Only the first moment of each kind is kept, so that the story does not repeat itself."""
    if all(kept.line.key != key for kept in state.highlights):
        state.highlights.append(
            Highlight(int(drama), Line(key, values), tableaus.episode(state, key, values))
        )
