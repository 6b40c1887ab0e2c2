"""What a kind of egg is made of, and the context that its hooks are given."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.games.egghunt import tableaus
from engine.games.egghunt.facts import Fact
from engine.games.egghunt.state import Announcement, Egg, Nest, Passing, Speech, State
from engine.games.egghunt.words import Note, day_or_night, note, words
from engine.rules.chance import chance
from engine.rules.cues import Cue
from engine.rules.events import Outbox
from engine.rules.tableau import Tableau
from engine.wording.lines import Line, Value

# The priority of most eggs. Those that share one act in an order that is shuffled once a game.
USUAL_PRIORITY = 5

# Each is given an egg's owner and the egg.
EggHook = Callable[["Context", str, Egg], None]
EggTest = Callable[[State, str, Egg], bool]
# What it returns is the player's result, in place of the plain "You used your egg to...".
Effect = Callable[["Context", "Action"], Note | None]


def _always(state: State, player: str, egg: Egg) -> bool:
    return True


class Ability(Struct, frozen=True, kw_only=True):
    """Its wording is at `egghunt.ability.<id>`, and likewise under `deed`, `ask_target` and `ask_egg`."""

    id: str
    when: Literal["day", "night"] = "night"
    aim: Literal["other", "anyone"] | None = "other"
    # It also names an egg of the user's.
    names_egg: bool = False
    # If it works, the egg goes to the target, so the egg's heir gets it only after a failure.
    hands_egg_over: bool = False
    offered: EggTest = _always
    act: Effect | None = None
    # Follows a successful act, once the night's attacks have killed.
    at_dawn: Effect | None = None


class Lure(Struct, frozen=True):
    """Draws a robber to an egg, in hand or collection. The lowest rank comes first."""

    rank: int
    # The player that it is given is the robber.
    applies: EggTest = _always
    # The robber is told this, and takes nothing.
    scare: Line | None = None


class Kind(Struct, frozen=True, kw_only=True):
    """Its wording is at `egghunt.egg.<id>` and `egghunt.card.<id>`."""

    id: str
    points: int
    dealt: Literal["always", "maybe", "never"] = "maybe"
    # It is dealt only along with this one.
    needs: str | None = None

    abilities: tuple[Ability, ...] = ()
    priority: int = USUAL_PRIORITY
    uses: int | None = None
    hides_uses: bool = False
    # How often it can be spent before it rots.
    limit: int | None = None
    passes: Passing | None = None
    # Whoever it passes to learns who had it.
    names_giver: bool = False
    # Its own abilities cannot add to its points.
    boosts_others_only: bool = False

    # What the Investeggator, the Lawful Egg and the Magnet Egg learn of it.
    group: str
    honesty: Literal["honest", "dishonest", "golden"] = "honest"
    magnetic: bool = False

    lure: Lure | None = None
    # It goes to its owner's killer even from the collection.
    follows_killer: bool = False
    # These two apply while it is held.
    prevents_death: bool = False
    hears_the_dead: bool = False

    usable: EggTest = _always
    # Its card's text, if the usual one is no longer true. Such a card hides no uses.
    changed_text: Callable[[Egg], Line | None] | None = None
    # For its card: why its owner cannot use it now, and a danger that it puts them in.
    why_idle: Callable[[State, str, Egg], Line | None] | None = None
    alarm: Callable[[Egg], Line | None] | None = None
    on_use: EggHook | None = None
    on_theft: Callable[[Egg], None] | None = None
    # These two are called for a false egg of this kind as well.
    on_arrival: EggHook | None = None
    on_phase_end: EggHook | None = None
    # Takes the place of rotting.
    on_ruin: EggHook | None = None

    def new_egg(self, egg_id: str | None = None) -> Egg:
        return Egg(egg_id or self.id, self.id, self.points, self.uses)


@dataclass(eq=False)
class Action:
    player: str
    egg: Egg
    ability: Ability
    # The player themselves, where the ability aims at nobody.
    target: str
    named_egg: Egg | None = None
    heir: str | None = None

    @property
    def deed(self) -> Line:
        """Such as "attack Bo"."""
        named = (self.named_egg or self.egg).shown.kind
        return words(f"deed.{self.ability.id}", target=self.target, egg=named)


@dataclass
class Night:
    """What the night's actions have brought about so far."""

    waiting: list[Action] = field(default_factory=list)
    blocked: set[str] = field(default_factory=set)
    shielded: set[str] = field(default_factory=set)
    visits: set[tuple[str, str]] = field(default_factory=set)
    # The first attacker and the first heal of each target.
    attackers: dict[str, str] = field(default_factory=dict)
    heals: dict[str, Action] = field(default_factory=dict)
    # Those whom a heal cured or kept alive, and how many heals reached each player.
    saved: set[str] = field(default_factory=set)
    heal_counts: Counter[str] = field(default_factory=Counter)
    # The attacks that never reached their target, as the attacker and the target.
    foiled: list[tuple[str, str]] = field(default_factory=list)
    # Those whom their held egg kept from an attack or from needing a cure.
    tough: set[str] = field(default_factory=set)


@dataclass
class Context:
    """What the rules and the eggs' hooks work on during one step.

    Notes and lost eggs are queued until `deliver`, so that their order does not show the order of events.
    """

    state: State
    out: Outbox
    kinds: Mapping[str, Kind]
    night: Night = field(default_factory=Night)
    notes: list[tuple[str, Note]] = field(default_factory=list)
    # Eggs that have left the game, for the narrator.
    losses: list[Line] = field(default_factory=list)
    # The news of a dusk or dawn, which `announcements` gives out one piece at a time.
    announcements: list[Announcement] = field(default_factory=list)

    def nest(self, player: str) -> Nest:
        return self.state.nests[player]

    def held_kind(self, player: str) -> Kind | None:
        held = self.nest(player).held
        return self.kinds[held.kind] if held else None

    def chance(self, *purpose: str) -> Random:
        return chance(self.state.seed, self.state.moment, *purpose)

    def announce(self, detail: Line, victim: str | None = None) -> None:
        """Starts a piece of news. What is said from now on belongs to it."""
        self.announcements.append(Announcement(detail, victim))

    def say(self, key: str, /, cue: Cue | None = None, fact: Fact | None = None, **values: Value) -> None:
        """The narrator says it with the latest piece of news, or at once if this step has none."""
        if self.announcements:
            self.announcements[-1].speech.append(Speech(Line(key, values), cue, fact))
        else:
            self.out.say(key, cue, fact, **values)

    def show(self, tableau: Tableau) -> None:
        """The screens show it with the latest line of the latest piece of news."""
        speech = self.announcements[-1].speech
        speech[-1] = replace(speech[-1], tableau=tableau)

    def remember(self, key: str, /, **values: Value) -> None:
        """Keeps the game's first episode of this kind for the closing story."""
        if key not in self.state.episodes:
            self.state.episodes[key] = words(f"say.story.{key}", **values)
            self.state.episode_tableaus[key] = tableaus.episode(self.state, key, values)

    def tell(self, player: str, key: str, /, fact: Fact | None = None, **values: Value) -> None:
        """Queues a note for `deliver`."""
        self.notes.append((player, note(key, fact, **values)))

    def tell_now(self, players: tuple[str, ...], line: Line, fact: Fact | None = None) -> None:
        """Adds to these players' notes at once."""
        self.out.tell(players, line.key, fact, **line.values)

    def record(self, key: str, /, fact: Fact | None = None, **values: Value) -> None:
        self.out.record(f"egghunt.recap.{key}", fact, **values)

    def trace(self, egg: Egg, key: str, /, **values: Value) -> None:
        """Adds to the egg's journey, which the recap tells after the story."""
        when, what = day_or_night(self.state.moment), words(f"journey.{key}", **values)
        self.out.record_in_appendix(words(f"egg.{egg.id}"), words("journey.entry", when=when, what=what))

    def deliver(self) -> None:
        if self.announcements or self.state.announcements:
            self.state.waiting_notes += self.notes
        else:
            for player, queued in self.notes:
                self.tell_now((player,), queued.line, queued.fact)
        for loss in sorted(self.losses, key=repr):
            self.say(loss.key, "crack", None, **loss.values)
        self.notes, self.losses = [], []
