"""A night while it settles: who is blocked, who is defended, and who has been killed."""

from collections import Counter
from collections.abc import Callable
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.games.werewolf.end.highlights import Drama, highlight
from engine.games.werewolf.facts import Saved
from engine.games.werewolf.state import PACK, State
from engine.rules.events import Outbox
from engine.wording.lines import Line

if TYPE_CHECKING:
    from engine.games.werewolf.role_kit.role import Role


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


# Whether it stops this attack. If it does, it also takes the credit.
Stops = Callable[[Attack], bool]


class Effects:
    def __init__(self, state: State, out: Outbox, role_of: "Callable[[State, str], Role]") -> None:
        self.state, self.out = state, out
        # How many blocks lie on each player, and those of them who had something to do.
        self.blocked: Counter[str] = Counter()
        self.kept_home: set[str] = set()
        # What can be told only once it is known who dies tonight.
        self.afterwards: list[Callable[[], None]] = []
        # Whom each player went to. It is complete once the blocks have settled.
        self.visits: dict[str, list[str]] = {}
        self._role_of = role_of
        self._saved: set[str] = set()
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
        if not (attack.target in dying or self.is_stopped(attack) or self._survives(attack)):
            self.kill(attack.target, attack.cause)
        return list(dying)[already:]

    def _survives(self, attack: Attack) -> bool:
        role = self._role_of(self.state, attack.target)
        survives = role.survives(self.state, attack)
        if survives and role.on_surviving:
            role.on_surviving(self.state, attack.target, self.out)
        return survives

    def credit(self, protector: str, attack: Attack, recap: Line, story: Line) -> None:
        """The lines are told only of a life saved: the attack would have killed, and nothing else does."""
        state, target = self.state, attack.target
        was_needed = not self._role_of(state, target).survives(state, attack)

        def tell() -> None:
            is_doomed = target in state.dying or state.hands[target].lover in state.dying
            if was_needed and not is_doomed and target not in self._saved:
                self._saved.add(target)
                self.out.record(recap.key, Saved(protector), **recap.values)
                drama = Drama.NOTABLE if protector == target else Drama.GREAT
                highlight(state, drama, story.key, **story.values)
            else:
                role = state.hands[protector].role
                self.out.record("werewolf.recap.stopped", player=protector, role=role, target=target)

        self.afterwards.append(tell)

    def kill(self, player: str, cause: str) -> None:
        """Nothing stops this. The player dies at dawn, and still acts until then."""
        self.state.dying.setdefault(player, cause)
