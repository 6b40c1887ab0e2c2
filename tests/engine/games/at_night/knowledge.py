"""What At Night's rules let people know."""

from tests.engine.conformance.knowledge import Everything, Knowledge


def _hand_out_tokens(state, rng):
    for player in rng.sample(state.players, 2):
        state.tokens[player] = rng.choice([count for count in range(3) if count != state.tokens[player]])


class AtNightKnowledge(Knowledge):
    quiet_nights = ("at-night.recap.missed", "at-night.recap.passed")
    tries = ("at-night.recap.missed",)

    def villain(self, state):
        return state.thief

    def answers(self, state):
        return len(state.picks) + len(state.ballots)

    def outcomes(self, state):
        if state.stage == "story":
            return Everything()
        spared = state.named if state.stage == "police" else None
        die = state.die if state.stage in ("help_roll", "theft_roll") else None
        clues = dict(state.this_round.votes) if state.settings.clues and state.stage == "clues" else None
        return tuple(state.alive), tuple(state.cleared), spared, die, clues, state.winning_side

    def awaited(self, state):
        if state.stage == "quick":
            return [player for player in state.alive if player not in (*state.picks, *state.leaving)]
        if state.stage != "vote":
            return None
        suspects = set(state.alive) - set(state.cleared)
        return [player for player in state.alive if player not in state.ballots and suspects - {player}]

    def is_final(self, step):
        return step.kind != "token"

    def knows(self, state, seat):
        ballot = state.ballots.get(seat)
        return seat == state.thief, state.tokens[seat], ballot and ballot.token_roll

    def swap(self, state, one, other):
        state.thief = {one: other, other: one}.get(state.thief, state.thief)
        state.tokens[one], state.tokens[other] = state.tokens[other], state.tokens[one]
        return state.thief in state.alive and not state.picks and not state.winning_side

    def changes(self):
        return {"tokens": _hand_out_tokens}


KNOWLEDGE = AtNightKnowledge()
