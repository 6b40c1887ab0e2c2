"""What the rules of Lanterns let people know."""

from tests.engine.conformance.knowledge import Everything, Knowledge

SNUFFERS = ("snuffer", "stalker", "impostor", "shade", "stray")
# The roles whose holders each card shows.
SEES = {
    "keeper": (),
    "oracle": ("snuffer", "stalker", "impostor", "stray"),
    "acolyte": ("oracle", "impostor"),
    "stray": (),
    **dict.fromkeys(("snuffer", "stalker", "impostor", "shade"), ("snuffer", "stalker", "impostor", "shade")),
}


def holders(state, roles):
    return [player for player in state.players if state.roles[player] in roles]


class LanternsKnowledge(Knowledge):
    open_kinds = ("party", "hunt")

    def villain(self, state):
        return holders(state, SNUFFERS)[0]

    def answers(self, state):
        return len(state.answers)

    def outcomes(self, state):
        if state.winning_side:
            return Everything()
        # Of a lantern whose flames are being shown, only the snuffs among those shown so far are known.
        unshown = len(state.members) - state.flames_shown
        snuffs_shown = state.stage == "flame" and max(0, len(state.snuffed_by[-1]) - unshown)
        revealed = state.is_hunting and (holders(state, SNUFFERS), holders(state, ("stalker",)))
        return state.leader, state.members, state.parties, snuffs_shown, revealed, tuple(state.left)

    def awaited(self, state):
        asked = {"approve": state.players, "lantern": state.members}.get(state.stage)
        return asked and [player for player in asked if player not in state.answers]

    def knows(self, state, seat):
        return state.roles[seat], set(holders(state, SEES[state.roles[seat]])) - {seat}

    def swap(self, state, one, other):
        """Whoever has snuffed a lantern stays a snuffer, unless the other was there to do it instead."""
        state.roles[one], state.roles[other] = state.roles[other], state.roles[one]
        went = [party.members for party in state.parties if party.is_approved]
        for place, (members, snuffed_by) in enumerate(zip(went, state.snuffed_by, strict=False)):
            swapped = {{one: other, other: one}.get(player, player) for player in snuffed_by}
            if not swapped.issubset(members):
                return False
            state.snuffed_by[place] = tuple(member for member in members if member in swapped)
        return not (state.is_hunting or state.winning_side)


KNOWLEDGE = LanternsKnowledge()
