"""The game that suits the head count and the time left, going by what each game declares."""

from msgspec import Struct

from engine.games import GAMES
from engine.rules.game import AnyGame
from engine.table.state.table import Table
from engine.wording.lines import Line, line

# However late it is, a game of this length is not held against the clock.
_MINUTES_ALWAYS_FOUND = 10


class Suggestion(Struct, frozen=True):
    game: str
    head_count: int
    minutes: int
    # It names the game and its length too.
    reason: Line


def suggested(table: Table) -> Suggestion | None:
    """None while there are too few for any game."""
    head_count = sum(
        not seat.sitting_out or seat.out_in_turn_after is not None for seat in table.seats_here()
    )
    fits = {game: game.fit for game in GAMES.values() if game.fit and head_count >= game.sizes[0]}
    if not (fits and table.in_lobby):
        return None
    left = table.party.minutes_left

    def drawbacks(game: AnyGame, left: int | None) -> tuple[float, ...]:
        """The worst comes first. The chosen game keeps its place against one that is no better."""
        fit = fits[game]
        overrun = (
            0 if left is None else fit.minutes_for(head_count, game.sizes) - max(left, _MINUTES_ALWAYS_FOUND)
        )
        least, most = fit.best_sizes[0], fit.best_sizes[-1]
        return (
            max(0, head_count - game.sizes[-1]),
            max(0, overrun),
            max(0, least - head_count, head_count - most),
            game is not table.game,
            abs(head_count - (least + most) / 2) / len(fit.best_sizes),
        )

    best, with_no_hurry = (min(fits, key=lambda game: drawbacks(game, time)) for time in (left, None))
    minutes = fits[best].minutes_for(head_count, best.sizes)
    why = "too_long" if left is not None and minutes > left else "size" if best is with_no_hurry else "time"
    title = Line(f"{best.id}.title")
    return Suggestion(
        best.id,
        head_count,
        minutes,
        line(f"table.suggest.{why}", game=title, count=head_count, minutes=minutes),
    )


def other_game(table: Table) -> Suggestion | None:
    """The suggestion, unless that game is chosen already."""
    best = suggested(table)
    return best if best and best.game != table.game.id else None
