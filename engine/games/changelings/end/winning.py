"""Who is out, and which sides win. It all goes by the cards that are held at dawn."""

from msgspec import Struct

from engine.games.changelings.night.settling import Night, settle
from engine.games.changelings.role import TANNER, VILLAGE, WEREWOLVES, Role
from engine.games.changelings.roles import ROLES
from engine.games.changelings.state import State
from engine.rules.ballots import leaders, totals


class Outcome(Struct, frozen=True):
    night: Night
    # Each player's role at dawn.
    held: dict[str, Role]
    counts: dict[str, int]
    voted_out: tuple[str, ...]
    # Each player who is out because a hunter voted for them, and that hunter.
    taken_along: dict[str, str]

    @property
    def out(self) -> tuple[str, ...]:
        return (*self.voted_out, *self.taken_along)

    @property
    def werewolves(self) -> tuple[str, ...]:
        return tuple(player for player, role in self.held.items() if role.is_werewolf)

    @property
    def winning_sides(self) -> tuple[str, ...]:
        """A side whose cards all lie in the centre has nobody to win for it."""
        out, teams = [self.held[player] for player in self.out], {role.team for role in self.held.values()}
        has_tanner_won = any(role.team == TANNER for role in out)
        if self.werewolves:
            has_village_won = any(role.is_werewolf for role in out)
        else:
            has_village_won = not out or any(role.team == WEREWOLVES for role in out)
        won = {VILLAGE: has_village_won, WEREWOLVES: not (has_village_won or has_tanner_won)}
        return tuple(side for side, has in (won | {TANNER: has_tanner_won}).items() if has and side in teams)


def outcome_of(state: State) -> Outcome:
    """Until the count, no vote has any effect."""
    night, ballots = settle(state), {} if state.replayed is None else state.ballots
    held = {player: ROLES[night.at_dawn[player]] for player in state.players}
    counts = totals(ballots, {})
    voted_out = tuple(leaders(counts, state.players)) if max(counts.values(), default=0) > 1 else ()
    taken_along = {
        ballots[player]: player
        for player in voted_out
        if held[player].takes_vote_along and player in ballots and ballots[player] not in voted_out
    }
    return Outcome(night, held, counts, voted_out, taken_along)
