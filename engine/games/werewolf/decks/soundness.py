"""What the box asks of a deck that it makes itself: every card counts, and there is always a first day."""

from engine.games.werewolf.decks.counts import without_filler
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.settings import Counts, Settings

# A serial killer wins with one other alive, and a piper with the two whom one night has charmed.
_MOST_ALIVE_FOR_A_LONE_WIN = 3


def is_sound(counts: Counts, head_count: int, settings: Settings) -> bool:
    return not can_end_before_day(counts, head_count, settings) and not idle_cards(counts, settings)


def idle_cards(counts: Counts, settings: Settings) -> list[str]:
    """The roles whose power can make no difference beside the others."""
    roles = [ROLES[role] for role in without_filler(counts)]
    return [role.id for role in roles if not role.matters(roles, settings)]


def can_end_before_day(counts: Counts, head_count: int, settings: Settings) -> bool:
    """It supposes the worst for each side in turn: that every death which can fall on that side does."""
    if settings.first_night == "peaceful":
        return False
    cards = [ROLES[role] for role, count in counts.items() for _ in range(count)]
    pack, kills = sum(role.in_pack for role in cards), sum(role.first_night_kills for role in cards)
    recruits = [role for role in cards if role.becomes and role.becomes.in_pack]
    # One who turns by living through the pack's attack does so in place of its victim.
    alive = head_count - kills - (not any(role.on_surviving for role in recruits))
    if alive <= _MOST_ALIVE_FOR_A_LONE_WIN and any(role.wins_alone for role in cards):
        return True
    return kills >= pack or 2 * (pack + len(recruits)) >= alive
