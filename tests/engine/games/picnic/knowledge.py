"""What the rules of Picnic, the tests' own game, let people know."""

from tests.engine.conformance.knowledge import Knowledge


class PicnicKnowledge(Knowledge):
    open_kinds = ("packers",)

    def villain(self, state):
        return state.wasp

    def answers(self, state):
        return len(state.answers)

    def outcomes(self, state):
        return state.packers, list(state.baskets)

    def announced(self, step):
        is_opened = len(step.after.baskets) > len(step.before.baskets)
        last = {step.command.player: (step.command.choice,)} if step.kind else {}
        return is_opened and [list((step.before.answers | last).values()).count(("rotten",))]

    def awaited(self, state):
        asked = state.players if state.is_going_home else state.packers
        return [player for player in asked if player not in state.answers] if asked else None

    def knows(self, state, seat):
        return seat == state.wasp

    def swap(self, state, one, other):
        state.wasp = {one: other, other: one}.get(state.wasp, state.wasp)
        return True


KNOWLEDGE = PicnicKnowledge()
