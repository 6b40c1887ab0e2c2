"""What the clever bot makes of its notes and of the public log."""

from collections import Counter
from functools import cached_property

from engine.rules.seat_view import Card, SeatView

# What a note says of the worth of its target's eggs.
_LEADS = {"egghunt.note.pull": 2, "egghunt.note.no_pull": -1, "egghunt.note.scared": -4}
_READINGS = {"golden": 5, "thief": 1, "killer": 1}


def fact(card: Card, name: str, field: str) -> int | None:
    """A number from the card's line `egghunt.fact.<name>`."""
    value = next((line.values[field] for line in card.facts if line.key == f"egghunt.fact.{name}"), None)
    return value if isinstance(value, int) else None


def says(card: Card, *names: str) -> bool:
    return any(line.key.removeprefix("egghunt.fact.") in names for line in card.facts)


class Beliefs:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.held = view.secrets.card
        self.eggs = [self.held, *view.secrets.stash] if self.held else []
        warnings = {line.key for line in view.secrets.facts}
        self.poisoned = "egghunt.fact.poisoned" in warnings
        self.burning = "egghunt.fact.fuse" in warnings

    def owns(self, kind: str) -> bool:
        return any(card.id == kind for card in self.eggs)

    @cached_property
    def hammers(self) -> Counter[str]:
        """How many eggs each player has won in the open."""
        lynches = (event.line for event in self.view.log if event.line.key == "egghunt.say.died.lynch")
        return Counter(str(line.values["hammer"]) for line in lynches)

    @cached_property
    def tough(self) -> set[str]:
        """Those whom the whole table saw survive a vote."""
        failed = (event.line for event in self.view.log if event.line.key == "egghunt.say.lynch_failed")
        return {str(line.values["player"]) for line in failed}

    @cached_property
    def wealth(self) -> Counter[str]:
        """A guess at who is worth a visit, from private notes as well."""
        wealth = Counter(self.hammers)
        for event in self.view.notes:
            key, values = event.line.key, event.line.values
            if event.round < self.view.round - 2:
                continue
            if key == "egghunt.note.robbed_by":
                wealth[str(values["thief"])] += 3
            elif key == "egghunt.note.stole":
                wealth[str(values["target"])] -= 3
            elif "target" in values:
                reading = str(values.get("group") or values.get("honesty"))
                wealth[str(values["target"])] += _LEADS.get(key, 0) + _READINGS.get(reading, 0)
        return wealth

    @cached_property
    def without_fork(self) -> set[str]:
        searches = (event.line for event in self.view.notes if event.line.key == "egghunt.note.no_fork")
        return {str(line.values["target"]) for line in searches}
