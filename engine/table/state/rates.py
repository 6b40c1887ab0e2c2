"""Rate limits that work on any clock."""

from msgspec import Struct

_PRUNE_ABOVE = 1000

# For each rate's name and each user of it, the time at which their whole burst is available again.
Allowances = dict[tuple[str, str], float]


class Rate(Struct, frozen=True):
    """`burst` at once, then one every `seconds`."""

    name: str
    burst: int
    seconds: float

    def spend(self, allowances: Allowances, who: str, now: float) -> bool:
        """Counts one use, or returns False if none is left."""
        whole_at = max(allowances.get((self.name, who), now), now) + self.seconds
        if whole_at - now > self.burst * self.seconds + 1e-6:
            return False
        allowances[self.name, who] = whole_at
        if len(allowances) > _PRUNE_ABOVE:
            for rested in [user for user, time in allowances.items() if time <= now]:
                del allowances[rested]
        return True
