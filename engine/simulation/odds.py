"""The lobby's odds: what is asked of a simulation, and its answer."""

from msgspec import Struct


class Question(Struct, frozen=True):
    game: str
    head_count: int
    # As JSON.
    settings: bytes


class Odds(Struct, frozen=True):
    # Each of `Game.sides`, and its share of the wins.
    sides: tuple[tuple[str, float], ...]
    minutes: int
    lopsided: bool
    games: int
    # The mean number of phases of turns in a game, the deal included.
    turn_phases: float = 0
    # The mean number of lines that shut or open eyes.
    eye_lines: float = 0
