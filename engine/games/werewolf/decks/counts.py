"""A deck is a count of each role, filled up to the head count. One that cannot be played is refused."""

from engine.games.werewolf.roles import FILLER, ROLES
from engine.games.werewolf.settings import Counts
from engine.games.werewolf.state import VILLAGE
from engine.rules.refusals import Invalid, Refusal
from engine.wording.lines import Line, line


def without_filler(counts: Counts) -> Counts:
    return {role: counts[role] for role in ROLES if counts.get(role) and role != FILLER.id}


def filled(counts: Counts, head_count: int) -> Counts:
    """In the order of the roles, and without those that it has none of."""
    deck = without_filler(counts)
    spare = head_count - sum(deck.values())
    return deck | {FILLER.id: spare} if spare > 0 else deck


def playable(counts: Counts, head_count: int) -> Counts:
    """The whole deck, or else a Refusal."""
    if refusal := refusal_of(counts, head_count):
        raise refusal
    return filled(counts, head_count)


def refusal_of(counts: Counts, head_count: int) -> Refusal | None:
    """It gives the reason, and the mend."""
    if unknown := next((role for role in counts if role not in ROLES), None):
        return Invalid("werewolf.refuse.unknown_role", role=unknown, valid=tuple(sorted(ROLES)))
    for role_id, count in counts.items():
        role = ROLES[role_id]
        if count not in role.counts:
            return _wrong_count(role_id)
        if count and role.needs and not counts.get(role.needs):
            return Refusal("werewolf.refuse.needs_role", role=role_id, needed=role.needs)
    pack, cards = sum(count for role, count in counts.items() if ROLES[role].in_pack), sum(counts.values())
    if not pack:
        return Refusal("werewolf.refuse.no_werewolf")
    if 2 * pack >= head_count:
        return Refusal("werewolf.refuse.already_won", werewolves=pack, needed=2 * pack + 1)
    if cards > head_count:
        return Refusal(
            "werewolf.refuse.too_many_cards", cards=cards, players=head_count, extra=cards - head_count
        )
    if cards == head_count and not any(
        count and ROLES[role].team == VILLAGE for role, count in counts.items()
    ):
        return Refusal("werewolf.refuse.no_village")
    return None


def _wrong_count(role: str) -> Refusal:
    least, most = ROLES[role].counts[1], ROLES[role].counts[-1]
    if most == 1:
        return Refusal("werewolf.refuse.only_one", role=role)
    return Refusal("werewolf.refuse.wrong_count", role=role, least=least, most=most)


def cards_in_words(counts: Counts) -> tuple[Line, ...]:
    return tuple(line(f"werewolf.count.{role}", count=count) for role, count in counts.items())


def describe(deck: Counts) -> Line:
    return line("werewolf.deck", counts=cards_in_words(deck))
