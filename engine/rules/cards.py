"""A deck is a count of each role, filled up with a plain card. One that cannot be played is refused."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Protocol

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.rules.refusals import Invalid, Refusal
from engine.rules.seat_view import Card
from engine.wording.lines import Line, line

# How many there are of each role, by its id.
Counts = dict[str, int]

Count = Annotated[int, Meta(ge=0, le=20)]
# The type of a game's `deck` setting, which `parse_deck` turns into counts if it is text.
DeckSetting = (
    Annotated[dict[Annotated[str, Meta(max_length=40)], Count], Meta(max_length=60)]
    | Annotated[str, Meta(max_length=1000)]
)
_DECK_ENTRY = re.compile(r"\s*([a-z-]{1,40})\s*(?::\s*([0-9]|1[0-9]|20)\s*)?")


def parse_deck(game: str, text: str) -> Counts:
    """Reads entries such as "ROLE:2,ROLE", where a role without a count comes once."""
    counts: Counts = {}
    for entry in filter(str.strip, text.lower().split(",")):
        match = _DECK_ENTRY.fullmatch(entry)
        if not match or match[1] in counts:
            raise Invalid(f"{game}.refuse.bad_deck")
        counts[match[1]] = int(match[2] or 1)
    return counts


class Limits(Protocol):
    """What a deck needs to know of a role."""

    @property
    def counts(self) -> Sequence[int]:
        """How many a deck may hold, from none up."""

    @property
    def needs(self) -> str | None:
        """A role that has to be in the deck with it."""


class Cards(Struct, frozen=True, kw_only=True):
    """A game's cards. It words them at `<game>.count.<role>`, `<game>.deck` and `<game>.refuse`."""

    game: str
    # In the order that they are listed.
    roles: Mapping[str, Limits]
    filler: str
    # Plain cards that fill up a side of fixed size: how many of each go with a deck's other cards.
    other_fillers: Mapping[str, Callable[[Counts, int], int]] = {}
    # How many cards are dealt to nobody.
    spare: int = 0
    # The game's own reasons to refuse a deck for so many players. Its roles and their counts are in order.
    objection: Callable[[Counts, int], Refusal | None] = lambda counts, head_count: None

    def fills_up(self, role: str) -> bool:
        return role == self.filler or role in self.other_fillers

    def without_filler(self, counts: Counts) -> Counts:
        return {role: counts[role] for role in self.roles if counts.get(role) and not self.fills_up(role)}

    def filled(self, counts: Counts, head_count: int) -> Counts:
        """In the order of the roles, and without those that it has none of."""
        deck = self.without_filler(counts)
        if self.other_fillers:
            deck |= {role: max(0, count(deck, head_count)) for role, count in self.other_fillers.items()}
            deck = {role: deck[role] for role in self.roles if deck.get(role)}
        room = head_count + self.spare - sum(deck.values())
        return deck | {self.filler: room} if room > 0 else deck

    def playable(self, counts: Counts, head_count: int) -> Counts:
        """The whole deck, or else a Refusal."""
        if refusal := self.refusal_of(counts, head_count):
            raise refusal
        return self.filled(counts, head_count)

    def refusal_of(self, counts: Counts, head_count: int) -> Refusal | None:
        """It gives the reason, and the mend."""
        game, roles = self.game, self.roles
        if unknown := [role for role in counts if role not in roles]:
            return Invalid(f"{game}.refuse.unknown_role", role=unknown[0], valid=tuple(sorted(roles)))
        for role, count in counts.items():
            limits = roles[role]
            if count not in limits.counts:
                return self._wrong_count(role)
            if count and limits.needs and not counts.get(limits.needs):
                return Refusal(f"{game}.refuse.needs_role", role=role, needed=limits.needs)
        if refusal := self.objection(counts, head_count):
            return refusal
        cards = sum(counts.values())
        if (extra := cards - head_count - self.spare) > 0:
            return Refusal(f"{game}.refuse.too_many_cards", cards=cards, players=head_count, extra=extra)
        return None

    def _wrong_count(self, role: str) -> Refusal:
        least, most = self.roles[role].counts[1], self.roles[role].counts[-1]
        if most == 1:
            return Refusal(f"{self.game}.refuse.only_one", role=role)
        if least == most:
            return Refusal(f"{self.game}.refuse.only_pair", role=role)
        return Refusal(f"{self.game}.refuse.wrong_count", role=role, least=least, most=most)

    def for_the_guide(self, deck: Counts, card_of: Callable[[str], Card]) -> tuple[Card, ...]:
        """Every card, with how many the deck has. Those in play come first."""
        facts = {role: line(f"{self.game}.in_play", count=count) for role, count in deck.items()}
        facts |= {role: Line(f"{self.game}.not_in_play") for role in self.roles if role not in deck}
        return tuple(replace(card_of(role), facts=(fact,)) for role, fact in facts.items())

    def in_words(self, counts: Counts) -> tuple[Line, ...]:
        return tuple(line(f"{self.game}.count.{role}", count=count) for role, count in counts.items())

    def describe(self, deck: Counts) -> Line:
        return line(f"{self.game}.deck", counts=self.in_words(deck))
