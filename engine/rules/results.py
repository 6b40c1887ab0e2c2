"""How a game ended: who won, who held which card, and the awards."""

from msgspec import Struct

from engine.wording.lines import Line


class Reveal(Struct, frozen=True):
    player: str
    art: str
    text: Line


class Ending(Struct, frozen=True):
    winners: tuple[str, ...]
    headline: Line
    # A row for each player, in the order to show them.
    reveal: tuple[Reveal, ...]
    # Who was out first, leavers aside. Several may have gone at once.
    first_out: tuple[str, ...] = ()
    # The roles and rules that these players now know, by names of the game's own.
    lessons: tuple[str, ...] = ()


class Award(Struct, frozen=True):
    players: tuple[str, ...]
    title: Line
    reason: Line
