"""A night while it settles: who is blocked, who is defended, and who has been killed."""

from collections.abc import Callable
from enum import IntEnum, auto

from msgspec import Struct

from engine.games.werewolf.state import PACK, State
from engine.rules.events import Outbox


class Attack(Struct, frozen=True):
    target: str
    cause: str

    @property
    def by_pack(self) -> bool:
        return self.cause == PACK


class Defence(IntEnum):
    """The order in which an attack meets defences. After them all comes the victim's own power."""

    LOCK = auto()
    CARE = auto()
    CURE = auto()
    ESCORT = auto()


# Whether it stops this attack. If it does, it also records that it did.
Stops = Callable[[Attack], bool]


class Effects:
    def __init__(self, state: State, out: Outbox, survives: "Callable[[Effects, Attack], bool]") -> None:
        self.state, self.out = state, out
        self.blocked: set[str] = set()
        # Whom each player went to. It is complete once the blocks have settled.
        self.visits: dict[str, list[str]] = {}
        self._survives = survives
        self._defences: dict[str, dict[Defence, Stops]] = {}

    def defend(self, target: str, defence: Defence, stops: Stops) -> None:
        self._defences.setdefault(target, {})[defence] = stops

    def is_stopped(self, attack: Attack, up_to: Defence = Defence.ESCORT) -> bool:
        """The first defence that applies is the only one used."""
        defences = self._defences.get(attack.target, {})
        return any(defences[defence](attack) for defence in sorted(defences) if defence <= up_to)

    def attack(self, attack: Attack) -> list[str]:
        """Returns whoever it killed, who need not be its target."""
        dying, already = self.state.dying, len(self.state.dying)
        if not (attack.target in dying or self.is_stopped(attack) or self._survives(self, attack)):
            self.kill(attack.target, attack.cause)
        return list(dying)[already:]

    def kill(self, player: str, cause: str) -> None:
        """Nothing stops this. The player dies at dawn, and still acts until then."""
        self.state.dying.setdefault(player, cause)
