"""What Werewolf's rules let people know. What a role adds is stated beside that role's tests, as `KNOWS`."""

from collections import Counter
from importlib import import_module

from engine.games.werewolf.end.winning import winning_side
from engine.games.werewolf.roles import ROLES
from tests.engine.conformance.knowledge import Everything, Knowledge, recorded

KNOWS = {
    role: import_module(f"tests.engine.games.werewolf.roles.test_{role.replace('-', '_')}").KNOWS
    for role in ROLES
}
# What goes with a card when two are swapped.
_OF_THE_CARD = ("dealt", "role", "team", "call", "in_pack", "mates", "marks", "charges", "has_won")


def _recap(step, names):
    return [(name, values) for name, values in recorded(step, "werewolf.recap.") if name in names]


def _revealed(state, player):
    hand = state.hands[player]
    camp = hand.team if hand.team in ("village", "werewolves") else "alone"
    return {False: None, True: hand.role, "team": camp}[state.settings.reveal]


def _swap(state, one, other):
    night, pair = state.night, {one: other, other: one}
    tied_up = {*state.shown_roles, *state.shown_camps, *state.dying, *state.last_acts}
    for player, hand in state.hands.items():
        tied_up.update(hand.marks.values(), [player] * ("charmed" in hand.marks or hand.role != hand.dealt))
    if night:
        picked = (target for picks in night.picks.values() for target in picks.values())
        tied_up.update(night.picks, night.answers, picked, night.victims or ())
    if tied_up & pair.keys() or state.winning_side:
        return False
    first, second = state.hands[one], state.hands[other]
    for field in _OF_THE_CARD:
        held = getattr(first, field)
        setattr(first, field, getattr(second, field))
        setattr(second, field, held)
    for hand in state.hands.values():
        hand.mates = tuple(sorted((pair.get(mate, mate) for mate in hand.mates), key=state.players.index))
    return winning_side(state) is None


def _trade_with_the_dead(state, rng):
    """Whether a role that is called is still alive."""
    called = [player for player, hand in state.hands.items() if ROLES[hand.role].powers and not hand.in_pack]
    idle = [player for player, hand in state.hands.items() if not (ROLES[hand.role].powers or hand.in_pack)]
    pairs = [
        (one, other) for one in called for other in idle if (one in state.alive) != (other in state.alive)
    ]
    return bool(pairs) and _swap(state, *rng.choice(pairs))


class WerewolfKnowledge(Knowledge):
    open_kinds = ("vote", "defence", "last-words", "shoot")
    quiet_nights = ("werewolf.say.nobody_died",)
    tries = ("werewolf.recap.attack",)

    def villain(self, state):
        return next(p for p, hand in state.hands.items() if hand.in_pack and hand.role == hand.dealt)

    def answers(self, state):
        return len(state.night.picks | state.night.answers) if state.night else 0

    def true_card(self, game, state, seat):
        return state.hands[seat].role

    def kind_of(self, prompt):
        return "ballot" if prompt.key == "ballot" else prompt.kind

    def outcomes(self, state):
        if state.winning_side:
            return Everything()
        # A night may be settled before its dawn, and nobody knows of its deaths until then.
        named = {} if state.night else state.dying
        dying = {p: None if cause == "left" else _revealed(state, p) for p, cause in named.items()}
        return tuple(state.alive), dying, dict(state.shown_roles), dict(state.shown_camps)

    def announced(self, step):
        """Who voted how at a trial, and a ballot's totals."""
        totals = Counter()
        if step.before.stage == "ballot":
            for _, values in _recap(step, ("votes", "votes_for_nobody")):
                totals[values.get("target")] += sum(step.before.weights.get(v, 1) for v in values["voters"])
        return _recap(step, ("guilty", "spare", "challenged")) + list(totals.items())

    def awaited(self, state):
        voters = [player for player in state.alive if state.weights.get(player, 1)]
        if state.stage == "turn":
            return [p for p in state.present() if len(state.night.answers.get(p, ())) < state.night.steps]
        if state.stage in ("jury", "ballot"):
            return [player for player in voters if player not in (*state.day.ballots, state.day.on_trial)]
        return (
            [player for player in state.unread if player in state.present()]
            if state.stage == "news"
            else None
        )

    def is_final(self, step):
        if step.kind == "pick":
            return len(step.before.night.answers.get(step.command.player, ())) + 1 == step.before.night.steps
        return step.kind != "power"

    def acts_at_once(self, step):
        return step.kind == "power" and step.command.choice != "nobody"

    def is_claim(self, reason):
        return reason.key.startswith("werewolf.say.reason.claim")

    def knows(self, state, seat):
        hand, night = state.hands[seat], state.night
        if seat in state.ghosts and state.settings.ghosts_see_all:
            return Everything()
        card = "seer" if hand.role == "fool" else hand.role
        known = [
            card,
            state.call_names.get(hand.call),
            hand.mates,
            hand.lover,
            KNOWS[hand.role].standing(state, seat),
        ]
        if night and seat in state.living_pack():
            picks = {wolf: night.picks.get(wolf, {}) for wolf in state.living_pack()}
            known += (
                night.attacks,
                [(made.get("attack"), made.get("attack-again")) for made in picks.values()],
            )
        return known + state.ghost_chat * (seat in state.ghosts)

    def told(self, step, seat):
        own = ("kept_home", *KNOWS[step.before.hands[seat].role].own)
        felt = [name for knows in KNOWS.values() for name in knows.felt]
        told = [entry for entry in _recap(step, own) if entry[1]["player"] == seat]
        told += [name for name, values in _recap(step, felt) if values["target"] == seat]
        return told + _recap(step, ("attack",)) * (seat in step.before.living_pack())

    def swap(self, state, one, other):
        return _swap(state, one, other)

    def changes(self):
        return {"cards of the dead": _trade_with_the_dead}


KNOWLEDGE = WerewolfKnowledge()
