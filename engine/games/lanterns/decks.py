"""Each style's deck. The head count fixes the size of each side, and plain cards fill both up."""

from engine.games.lanterns.numbers import SNUFFER_COUNTS
from engine.games.lanterns.role import KEEPERS, SNUFFERS
from engine.games.lanterns.roles import ROLES
from engine.games.lanterns.settings import Settings
from engine.rules.cards import Cards, Counts
from engine.rules.refusals import Refusal
from engine.wording.lines import Line, line

STYLES = {
    "plain": (),
    "oracle": ("oracle", "stalker"),
    "court": ("oracle", "stalker", "acolyte", "impostor", "shade"),
    "custom": (),
}


def room_on(side: str, counts: Counts, head_count: int) -> int:
    """How many more cards that side takes. It is below zero if there are too many."""
    snuffers = SNUFFER_COUNTS[head_count]
    seats = snuffers if side == SNUFFERS else head_count - snuffers
    return seats - sum(count for role, count in counts.items() if ROLES[role].side == side)


def _objection(counts: Counts, head_count: int) -> Refusal | None:
    for side in (SNUFFERS, KEEPERS):
        if (room := room_on(side, counts, head_count)) < 0:
            seats = room_on(side, {}, head_count)
            return Refusal(f"lanterns.refuse.too_many.{side}", players=head_count, count=seats, extra=-room)
    return None


CARDS = Cards(
    game="lanterns",
    roles=ROLES,
    filler="keeper",
    other_fillers={"snuffer": lambda counts, head_count: room_on(SNUFFERS, counts, head_count)},
    objection=_objection,
)


def chosen_cards(settings: Settings, head_count: int) -> Counts:
    """A style deals those of its roles that there is room for, so the court has a shade from seven up."""
    if settings.own_deck:
        return settings.own_deck
    counts: Counts = {}
    for role in STYLES[settings.style]:
        if room_on(ROLES[role].side, counts, head_count):
            counts[role] = 1
    return counts


def deck_for(settings: Settings, head_count: int) -> Counts:
    """Every card, or else a Refusal."""
    return CARDS.playable(chosen_cards(settings, head_count), head_count)


def in_words(deck: Counts) -> Line:
    """The size of each side comes first, since the roles' names do not tell a newcomer their sides."""
    head_count = sum(deck.values())
    sides, roles = CARDS.describe(CARDS.filled({}, head_count)), CARDS.in_words(CARDS.without_filler(deck))
    return line("lanterns.deck_with_roles", sides=sides, roles=roles) if roles else sides
