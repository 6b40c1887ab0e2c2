"""How a game ends: first the story, then the winners, and with them the reveal of every card."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Generic

from msgspec import Struct

from engine.rules.events import Outbox
from engine.rules.results import Ending, Reveal
from engine.rules.stages import Rule, State
from engine.rules.tableau import Tableau
from engine.wording.lines import Line

# The story is told in this stage. It is an interlude, so that no screen shows the winners before the voice.
STORY = "story"


class Highlight(Struct, frozen=True):
    """A sentence that the closing story may tell. The weightier, the sooner it is chosen."""

    weight: int
    line: Line
    tableau: Tableau | None = None


def tell_the_best(highlights: Sequence[Highlight], most: int, out: Outbox) -> None:
    """They are told in the order given, which is the order that they happened."""
    best = sorted(highlights, key=lambda highlight: -highlight.weight)[:most]
    for highlight in highlights:
        if highlight in best:
            out.say(highlight.line.key, None, None, **highlight.line.values)
            out.show(highlight.tableau)


class Finale(Struct, Generic[State], frozen=True, kw_only=True):
    """A game calls `begin` once it is decided, and its last stage closes with `declare_winners`."""

    story: Rule[State]
    # It is asked only of those who stayed, because a player who leaves never wins.
    has_won: Callable[[State, str], bool]
    # Given the winners: what the screens say, and what the narrator says.
    headline: Callable[[State, tuple[str, ...]], Line]
    announce: Callable[[State, tuple[str, ...], Outbox], None]
    # A player's row of the reveal, and the players in the order of their rows if that is not winners first.
    row: Callable[[State, str], Reveal]
    ranking: Callable[[State], Iterable[str]] | None = None
    # `Ending` describes these.
    first_out: Callable[[State], tuple[str, ...]] = lambda state: ()
    lessons: Callable[[State], tuple[str, ...]] = lambda state: ()

    def begin(self, state: State, out: Outbox) -> None:
        """A leaver may decide the game while the cards are still being read."""
        state.unready.clear()
        state.enter(STORY)
        self.story(state, out)

    def declare_winners(self, state: State, out: Outbox) -> None:
        winners = tuple(player for player in state.stayers() if self.has_won(state, player))
        headline, reveal = self.headline(state, winners), self.reveal(state, winners)
        state.ending = Ending(winners, headline, reveal, self.first_out(state), self.lessons(state))
        self.announce(state, winners, out)

    def reveal(self, state: State, first: Collection[str] = ()) -> tuple[Reveal, ...]:
        order = self.ranking(state) if self.ranking else sorted(state.players, key=lambda p: p not in first)
        return tuple(self.row(state, player) for player in order)
