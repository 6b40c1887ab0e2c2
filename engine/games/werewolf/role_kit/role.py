"""What a role is made of. docs/reference/extend.md adds one step by step."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum, auto

from msgspec import Struct

from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.role_kit.effects import Attack, Effects
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import VILLAGE, Hand, State
from engine.rules.events import Outbox
from engine.rules.prompts import Choice
from engine.wording.lines import Line

# It is called with each player who holds the role.
Hook = Callable[[State, str, Outbox], None]
# How a clever bot chooses among the targets. It may answer `NOBODY` where the power can be held back.
Plan = Callable[[Mind, Sequence[str]], str]

# Marks that overrule "looks like a werewolf if in the pack".
LOOKS_GUILTY, LOOKS_INNOCENT = "looks guilty", "looks innocent"


class When(IntEnum):
    """The order in which a night's effects settle, whatever the order of the calls."""

    BIND = auto()
    BLOCK = auto()
    PROTECT = auto()
    PACK_ATTACK = auto()
    LONE_ATTACK = auto()
    VILLAGE_ATTACK = auto()
    POISON = auto()
    LEARN = auto()


class Finding(Struct, frozen=True):
    """What a pick reveals: the line for a person, and the fact for a bot."""

    line: Line
    fact: object


class Power(Struct, frozen=True, kw_only=True):
    """One pick in the night. Its question is worded at `werewolf.ask.<id>`."""

    id: str
    when: When
    # What it does, given its owner and their target, unless it is blocked.
    effect: Callable[[Effects, str, str], None] | None = None
    targets: Callable[[State, str], Sequence[str]] = State.others
    # Whether it can be used tonight. This decides the calls, so it may rest on public facts alone.
    nights: Callable[[State], bool] = lambda state: True
    # A power with charges may be held back. Its effect spends them, and `werewolf.charges.<id>` counts them.
    charges: int | None = None
    # What its owner learns of the target: at once, unless the deck holds a blocker. Such a pick is final.
    reveals: Callable[[State, str, str], Finding] | None = None
    # What its owner is told before they pick.
    briefing: Callable[[State, str], Line | None] | None = None
    plan: Plan = Mind.most_suspected


class Act(Struct, frozen=True, kw_only=True):
    """Something done once, in front of everyone. Its question is worded at `werewolf.ask.<id>`."""

    id: str
    choices: Callable[[State, str], tuple[Choice, ...]]
    # It is given the player and their choice. A death that it causes goes in `state.dying`.
    effect: Callable[[State, str, str, Outbox], None]
    # A day's act can otherwise be used only while the table is talking freely.
    at_any_time: bool = False
    plan: Plan


class Role(Struct, frozen=True, kw_only=True):
    """Its module's docstring is its entry in the rulebook. Its wording is in `werewolf.roles.toml`."""

    id: str
    team: str = VILLAGE
    in_pack: bool = False
    # The marks that it starts with.
    marks: tuple[str, ...] = ()

    # How many a deck may hold, how many Classic holds, and whether Chaos may draw it for a head count.
    counts: Sequence[int] = (0, 1)
    classic: Callable[[Settings, int], int] | None = None
    suits_chaos: Callable[[Settings, int], bool] = lambda settings, head_count: True
    # A role that has to be in the deck with it.
    needs: str | None = None
    # Whether its power can make a difference among these roles. The box deals it unasked only where it can.
    matters: "Callable[[Sequence[Role], Settings], bool]" = lambda roles, settings: True
    # How many lives it can cost, on either side, before the first day.
    first_night_kills: int = 0

    # What the table can tell from its being in the deck.
    # The role whose card its holder sees, and the role that it can turn into.
    disguise: "Role | None" = None
    becomes: "Role | None" = None
    # It can bring someone private news in the night, and on which nights. Everyone then holds their card.
    brings_news: bool = False
    nights_of_news: Callable[[State], bool] = lambda state: True
    # It can cost a life in the night other than the pack's victim's.
    kills: bool = False
    has_visions: bool = False
    # How many more players it can make the pack attack in a night.
    extra_attacks: int = 0
    # Sides other than its own team that can win because of it.
    sides: tuple[str, ...] = ()

    powers: tuple[Power, ...] = ()
    # In a brisk night its powers share one step, and a name goes to the first that can take it. This
    # is the key of that step's question.
    shared_step: str | None = None
    # The length of its call.
    seconds: int = 10
    day_act: Act | None = None
    # What its holder does on dying. They are named for it, at `werewolf.say.last_act.<act's id>`.
    last_act: Act | None = None
    # The players whom its card names, at `werewolf.knows.<id>`.
    knows: Callable[[State, str], Iterable[str]] | None = None
    # The key of other words for its card, once the usual ones are no longer true of its holder.
    amended_card: Callable[[Hand], str | None] = lambda hand: None

    on_deal: Callable[[State, str], None] | None = None
    on_dusk: Hook | None = None
    # After the night's effects, and before its deaths.
    on_dawn: Hook | None = None
    # Whether its holder would live through an attack unaided, and what follows when they have to.
    survives: Callable[[State, Attack], bool] = lambda state, attack: False
    on_surviving: Hook | None = None
    # For each living holder, when `state.day.condemned` is about to die. A holder may take them off `dying`.
    on_verdict: Hook | None = None
    # For a holder who has died, other than by leaving.
    on_death: Hook | None = None
    # For each living holder, who is given the leaver too, just before their marks forget that player.
    on_leaver: Callable[[State, str, str, Outbox], None] | None = None
    # For each living holder, whenever others have died: the place for a change of role or team.
    after_deaths: Hook | None = None
    # Whether a living holder has won the game outright, and whether no team can win while one lives.
    wins_alone: Callable[[State, str], bool] | None = None
    prolongs_game: bool = False

    # The kinds of fact that it adds to events.
    facts: tuple[type, ...] = ()
    # What a clever bot's own notes and aims add to its suspicion of each player. See `bots/suspicion.py`.
    leanings: Callable[[Mind], Mapping[str, float]] | None = None
    # The chance that a clever bot lays a false claim to visions on the first day.
    bluffs: float = 0.0

    def new_hand(self) -> Hand:
        charges = {power.id: power.charges for power in self.powers if power.charges}
        if self.day_act:
            charges[self.day_act.id] = 1
        marks = dict.fromkeys(self.marks, "")
        return Hand(self.id, self.id, self.team, self.id, self.in_pack, marks=marks, charges=charges)


def beside_a_seer(roles: Sequence[Role], settings: Settings) -> bool:
    """For `Role.matters`."""
    return any(role.has_visions for role in roles)
