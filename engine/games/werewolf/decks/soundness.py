"""What the box asks of a deck that it makes itself: every card counts, and there is always a first day."""

from engine.games.werewolf.decks.counts import CARDS, pack_size
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.settings import Settings
from engine.rules.cards import Counts

# A serial killer wins with one other alive, and a piper with the two whom one night has charmed.
_MOST_ALIVE_FOR_A_LONE_WIN = 3
# The roles that can bring the end of the game nearer in the first night.
_EARLY_MOVERS = {
    role.id: role for role in ROLES.values() if role.first_night_kills or role.becomes or role.wins_alone
}


def is_sound(counts: Counts, head_count: int, settings: Settings) -> bool:
    return not can_end_before_day(counts, head_count, settings) and not idle_cards(counts, settings)


def idle_cards(counts: Counts, settings: Settings) -> list[str]:
    """The roles whose power can make no difference beside the others."""
    roles = [ROLES[role] for role in CARDS.without_filler(counts)]
    return [role.id for role in roles if not role.matters(roles, settings)]


def can_end_before_day(counts: Counts, head_count: int, settings: Settings) -> bool:
    """It supposes the worst for each side in turn: that every death which can fall on that side does."""
    if settings.first_night == "peaceful":
        return False
    kills = recruits = 0
    spares_the_victim = has_lone_winner = False
    for role_id, count in counts.items():
        if count and (role := _EARLY_MOVERS.get(role_id)):
            kills += count * role.first_night_kills
            has_lone_winner |= bool(role.wins_alone)
            if role.becomes and role.becomes.in_pack:
                recruits += count
                # One who turns by living through the pack's attack does so in place of its victim.
                spares_the_victim |= bool(role.on_surviving)
    pack, alive = pack_size(counts), head_count - kills - (not spares_the_victim)
    if alive <= _MOST_ALIVE_FOR_A_LONE_WIN and has_lone_winner:
        return True
    return kills >= pack or 2 * (pack + recruits) >= alive
