"""Who has won. It is asked only when the queue of deaths is empty."""

from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.state import ALONE, LOVERS, VILLAGE, WEREWOLVES, State, camp_of
from engine.rules.ballots import NOBODY


def winning_side(state: State) -> str | None:
    """`NOBODY` if the game has ended with no winning team, and None if it goes on."""
    alive = state.alive
    if not alive:
        return NOBODY
    if len(alive) == 2 and state.are_mixed_lovers(alive[0]):
        return LOVERS
    for role in traits(state.deck).lone_winners:
        for player in filter(alive.__contains__, state.holders(role.id)):
            if role.wins_alone and role.wins_alone(state, player):
                return role.team
            if role.prolongs_game:
                return None
    pack = state.living_pack()
    if not pack:
        return VILLAGE
    if 2 * len(pack) >= len(alive) and not any(map(state.are_mixed_lovers, pack)):
        return WEREWOLVES
    return None


def side_of(state: State, player: str) -> str:
    """Love parts a player from their team, but never takes away the win of a role on its own."""
    hand = state.hands[player]
    has_own_win = hand.has_won or (camp_of(hand.team) == ALONE and hand.team == state.winning_side)
    return LOVERS if state.are_mixed_lovers(player) and not has_own_win else hand.team


def has_won(state: State, player: str) -> bool:
    """A team's dead win with it, and those who met a goal of their own join them."""
    return side_of(state, player) == state.winning_side or state.hands[player].has_won
