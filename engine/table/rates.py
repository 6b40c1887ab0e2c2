"""Rate limits that work on any clock."""

from msgspec import Struct

_PRUNE_ABOVE = 1000


class Rate(Struct, frozen=True):
    """`burst` at once, then one every `seconds`."""

    name: str
    burst: int
    seconds: float

    def spend(self, debts: dict[tuple[str, str], float], who: str, now: float) -> bool:
        """Takes one if there is one. `debts` holds the time at which each allowance is whole again."""
        whole_at = max(debts.get((self.name, who), now), now) + self.seconds
        if whole_at - now > self.burst * self.seconds + 1e-6:
            return False
        debts[self.name, who] = whole_at
        if len(debts) > _PRUNE_ABOVE:
            for paid in [debtor for debtor, time in debts.items() if time <= now]:
                del debts[paid]
        return True
