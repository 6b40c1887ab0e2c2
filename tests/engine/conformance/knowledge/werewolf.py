"""What Werewolf's rules let people know."""

from tests.engine.conformance.knowledge.base import Everything, Knowledge, recorded


def _pack(state):
    return [player for player in state.players if state.roles[player] == "werewolf"]


def _trade_with_the_dead(state, rng):
    """Whether the doctor or the seer is still alive."""
    for role in rng.sample(("doctor", "seer"), 2):
        for holder in set(state.holders(role)) - state.picks.keys():
            for villager in state.holders("villager"):
                if (villager in state.alive) != (holder in state.alive) and villager not in state.picks:
                    state.roles[holder], state.roles[villager] = "villager", role
                    return True
    return False


class WerewolfKnowledge(Knowledge):
    open_kinds = ("vote",)

    def outcomes(self, state):
        shown = {player: state.roles[player] for player in state.revealed if state.settings.reveal}
        return tuple(state.alive), shown

    def awaited(self, state):
        if state.stage != "quick":
            return None
        return [player for player in state.alive if player not in (*state.picks, *state.leaving)]

    def is_claim(self, reason):
        return reason.key.startswith("werewolf.say.reason.claim")

    def knows(self, state, seat):
        role, living = state.roles[seat], seat in state.alive
        if state.settings.ghosts_see_all and not living:
            return Everything()
        if role == "werewolf":
            return role, _pack(state), [state.picks.get(wolf) for wolf in _pack(state) if living]
        return role, role == "seer" and state.picks.get(seat) in _pack(state)

    def told(self, step, seat):
        if step.kind in ("see", "pick") and step.command.player == seat and step.before.roles[seat] == "seer":
            return "vision", step.command.choice in _pack(step.before)
        if seat in _pack(step.before) and seat in step.before.alive:
            return [values for _, values in recorded(step, "werewolf.recap.attack")]
        return None

    def swap(self, state, one, other):
        state.roles[one], state.roles[other] = state.roles[other], state.roles[one]
        wolves = len(set(_pack(state)) & set(state.alive))
        picking = {one, other} & {*state.picks, *state.picks.values(), *state.attacked}
        return 0 < wolves < len(state.alive) - wolves and not picking

    def changes(self):
        return {"cards of the dead": _trade_with_the_dead}
