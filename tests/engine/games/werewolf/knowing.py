"""What a role lets its holder know. Each role's tests state it as `KNOWS`, for the secrecy tests."""

from collections.abc import Callable
from typing import NamedTuple


class Knows(NamedTuple):
    # What the holder alone knows of how things stand, given the state and their seat.
    standing: Callable = lambda state, seat: None
    # The entries of the recap that the holder learns of, where they are its `player`.
    own: tuple[str, ...] = ()
    # The entries of the recap that anyone learns of, where they are its `target`, without who did it.
    felt: tuple[str, ...] = ()


def answer_at_once(state, seat, power, answer):
    """`answer(target)`, if the seat has picked tonight and no blocker in the deck delays it until dawn."""
    target = state.night and state.pick(seat, power)
    return answer(target) if target in state.players and not {"jailer", "hexer"} & set(state.deck) else None
