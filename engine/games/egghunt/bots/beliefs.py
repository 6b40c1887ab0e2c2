"""What the clever bot makes of its notes and of the public log."""

from collections import Counter
from functools import cached_property

from engine.games.egghunt.facts import (
    Checked,
    EggStatus,
    Health,
    Killed,
    NoFork,
    ScaredOff,
    Sensed,
    Survived,
    Theft,
)
from engine.rules.seat_view import Card, SeatView

# What a check's reading adds to the guess at its target's wealth.
_WORTH_OF_READING = {"golden": 5, "thief": 1, "killer": 1}
# Older notes are ignored, because eggs change hands often.
ROUNDS_REMEMBERED = 2


def status(card: Card) -> EggStatus:
    data: EggStatus = card.data
    return data


class Beliefs:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.held = view.secrets.card
        self.eggs = [self.held, *view.secrets.stash] if self.held else []
        health: Health = view.secrets.data
        self.poisoned = health.poisoned

    @property
    def burning(self) -> bool:
        return any(status(card).burning for card in self.eggs)

    def owns(self, kind: str) -> bool:
        return any(card.id == kind for card in self.eggs)

    @cached_property
    def hammers(self) -> Counter[str]:
        """How many deciding votes each player has cast, and so how many eggs they have won in the open."""
        return Counter(event.fact.killer for event in self.view.log if isinstance(event.fact, Killed))

    @cached_property
    def tough(self) -> set[str]:
        """Those whom the whole table saw survive a vote."""
        return {event.fact.player for event in self.view.log if isinstance(event.fact, Survived)}

    @cached_property
    def wealth(self) -> Counter[str]:
        """A guess at whose eggs are worth most, from the public log and recent notes."""
        wealth = Counter(self.hammers)
        for event in self.view.notes:
            if event.fact is None or event.round < self.view.round - ROUNDS_REMEMBERED:
                continue
            match event.fact:
                case Theft(thief, victim) if victim == self.view.me:
                    wealth[thief] += 3
                case Theft(_, victim):
                    wealth[victim] -= 3
                case ScaredOff(target):
                    wealth[target] -= 4
                case Sensed(target, magnetic):
                    wealth[target] += 2 if magnetic else -1
                case Checked(target, reading):
                    wealth[target] += _WORTH_OF_READING.get(reading, 0)
        return wealth

    @cached_property
    def without_fork(self) -> set[str]:
        return {event.fact.target for event in self.view.notes if isinstance(event.fact, NoFork)}
