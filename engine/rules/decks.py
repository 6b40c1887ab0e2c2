"""What a picture grid with plus and minus needs, to build any game's deck without knowing its cards."""

from msgspec import Struct

from engine.rules.seat_view import Card
from engine.wording.lines import Line


class DeckCard(Struct, frozen=True):
    card: Card
    # The heading that it is grouped under.
    side: Line
    count: int
    # The counts that plus and minus step through. It is empty for the card that fills up the deck.
    allowed: tuple[int, ...]


class DeckGrid(Struct, frozen=True):
    # The setting that takes the deck, as counts by card id. The card that fills up the deck is left out.
    setting: str
    cards: tuple[DeckCard, ...]
    # Why the deck cannot be played, and the mend. Then there are no odds.
    problem: Line | None = None
    # An estimate of each side's share of the wins. A side is worded at `<game>.side.<side>`.
    odds: tuple[tuple[str, float], ...] = ()
    is_fair: bool = False


class DeckChange(Struct, frozen=True):
    # The new value of the grid's setting.
    counts: dict[str, int]
    summary: Line
