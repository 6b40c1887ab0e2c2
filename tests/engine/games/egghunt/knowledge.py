"""What Egghunt's rules let people know."""

from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.state import Poisoning
from tests.engine.conformance.knowledge import Everything, Knowledge, recorded

_CHECKS_OF_EGGS = ("sense", "investigate", "judge", "search", "rob", "rob_openly", "mimic")
_CHECKS_OF_VISITS = ("follow", "watch")


def _as_seen(egg, seat):
    """A false egg passes for the real one, and nobody sees Golden's uses."""
    egg = egg.mask or egg
    uses = seat in egg.barred if egg.kind == "golden" else (egg.uses, egg.times_spent)
    return egg.kind, egg.points, uses, egg.fuse, egg.last_used_round, egg.passes


def _journeys(step):
    """For each entry in an egg's journey: the egg's id, what happened, and who took part."""
    return [
        (
            event.heading.key.removeprefix("egghunt.egg."),
            event.line.values["what"].key.removeprefix("egghunt.journey."),
            event.line.values["what"].values,
        )
        for event in step.events
        if event.line.key == "egghunt.journey.entry"
    ]


def _deeds(step):
    """For each use of an egg: who, which ability, on whom, and how it went."""
    return [
        (values["player"], deed.key.removeprefix("egghunt.deed."), deed.values["target"], result)
        for result, values in recorded(step, "egghunt.recap.")
        if (deed := values.get("deed"))
    ]


def _moves_of(step, seat):
    """The eggs that came to the seat or left it. Only Clumsy and a death name the other player."""
    clumsy = [who for who, ability, target, _ in _deeds(step) if (ability, target) == ("rob_openly", seat)]
    masks = {egg.id: egg.mask.kind for _, egg in step.before.owned_eggs() if egg.mask}
    masks |= {egg: values["egg"] for egg, what, values in _journeys(step) if what == "posed"}
    moves = []
    for egg, what, values in _journeys(step):
        if parts := [part for part, player in values.items() if player == seat]:
            named = (
                what == "inherited" or egg == "clumsy" or (what == "stolen" and values["player"] in clumsy)
            )
            moves.append((egg, masks.get(egg), what, parts, values["player"] if named else None))
    return moves


def _findings(step, seat):
    """Whether the seat's own action worked, and the facts that its result may draw on."""
    deeds = _deeds(step)
    for who, ability, target, result in deeds:
        if who != seat or result == "fooled":
            continue
        if result != "used":
            return "failed"
        if ability in _CHECKS_OF_EGGS:
            held = step.before.nests[target].held
            owned = [(egg.kind, egg.fuse) for egg in step.before.nests[target].eggs]
            return held and held.kind, owned, _moves_of(step, target), _order_of(step, seat, target)
        if ability in _CHECKS_OF_VISITS:
            visits = {(who, aim) for who, _, aim, result in deeds if result in ("used", "shielded")}
            return sorted(visit for visit in visits if visit[ability == "watch"] == target)
        return "worked", [
            values for _, values in recorded(step, "egghunt.recap.saved") if values["player"] == seat
        ]
    return None


def _order_of(step, seat, target):
    """A check sees the target's eggs as they are at that moment, so before or after a theft."""
    thieves = {
        values["player"] for _, values in recorded(step, "egghunt.recap.stole") if target in values.values()
    }
    return [who == seat for who, *_ in _deeds(step) if who == seat or who in thieves]


def _deal_another_egg(state, rng):
    """Which eggs are in play is secret."""
    owned = list(state.owned_eggs())
    in_play = {egg.shown.kind for _, egg in owned} | {nest.dealt for nest in state.nests.values()}
    plain = [
        kind.id for kind in KINDS.values() if kind.dealt == "maybe" and kind.id not in ("potato", "fork")
    ]
    spare = [kind for kind in plain if kind not in in_play]
    idle = [(owner, egg) for owner, egg in owned if egg.kind in plain and not state.nests[owner].plan.using]
    if spare and idle:
        (owner, old), new = rng.choice(idle), KINDS[rng.choice(spare)].new_egg()
        nest = state.nests[owner]
        nest.eggs[nest.eggs.index(old)] = new
        nest.held_id = new.id if nest.held_id == old.id else nest.held_id


def _alter_fortunes(state, rng):
    """Somebody's points, will and poisoning, the order in which eggs act, and who hears the dead."""
    player, poisoner = rng.sample(state.players, 2)
    nest = state.nests[player]
    for egg in nest.eggs:
        egg.shown.points += 3
    nest.will = "A will that was never written."
    if player in state.alive:
        nest.poisoning = None if nest.poisoning else Poisoning(poisoner, state.round + 1)
    state.order = sorted(rng.sample(state.order, len(state.order)), key=lambda kind: KINDS[kind].priority)
    if state.medium == player:
        state.medium = None


class EgghuntKnowledge(Knowledge):
    open_kinds = ("vote", "swap", "give", "withdraw", "offer", "chat")
    quiet_nights = ("egghunt.say.nobody_died",)
    tries = ("egghunt.recap.used",)

    def villain(self, state):
        return next((p for p, egg in state.owned_eggs() if egg.kind == "possessed"), "p1")

    def answers(self, state):
        return sum(nest.plan.done for nest in state.nests.values())

    def outcomes(self, state):
        if state.is_decided:
            return Everything()
        is_open_day = state.stage == "day" and not state.announcements
        eggless = [player for player in state.alive if is_open_day and not state.nests[player].eggs]
        return tuple(state.alive), eggless

    def announced(self, step):
        deaths = [
            (values["player"], cause, step.before.nests[values["player"]].will)
            for cause, values in recorded(step, "egghunt.recap.died.")
        ]
        return deaths + sorted(egg for egg, what, _ in _journeys(step) if what in ("rotted", "shattered"))

    def awaited(self, state):
        if state.stage != "night" or state.announcements:
            return None
        return [player for player in state.alive if not state.nests[player].plan.done]

    def is_final(self, step):
        """Done, unless it only brings up the question of who gets a spent egg."""
        nest = step.before.nests[step.command.player]
        unsettled = [egg for egg in nest.eggs if egg.spent and egg.id not in nest.plan.heirs]
        asks = any((egg.passes or KINDS[egg.kind].passes) in ("named", "choice") for egg in unsettled)
        return (step.kind, step.command.choice) == ("plan", "done") and not asks

    def acts_at_once(self, step):
        return (step.kind, step.command.choice) == ("confirm", "done")

    def knows(self, state, seat):
        nest, living = state.nests[seat], seat in state.alive
        eggs = [(_as_seen(egg, seat), egg.id == nest.held_id) for egg in nest.eggs]
        poisoned = nest.poisoning and nest.poisoning.fatal_round
        hears = state.stage == "night" and (seat == state.medium or not living)
        return eggs, poisoned, nest.will, living and hears, list(state.chat) if hears else []

    def told(self, step, seat):
        if step.kind == "seance" and (seat == step.before.medium or seat not in step.before.alive):
            sender = step.command.player
            heard = sender == step.before.medium or sender not in step.before.alive
            return heard and step.command.text
        told = (_moves_of(step, seat), _findings(step, seat)) if step.events else ()
        return any(told) and told

    def swap(self, state, one, other):
        first, second = state.nests[one], state.nests[other]
        first.eggs, second.eggs = second.eggs, first.eggs
        first.held_id, second.held_id = second.held_id, first.held_id
        state.medium = {one: other, other: one}.get(state.medium, state.medium)
        drafting = any(nest.plan.using or nest.plan.side_question for nest in (first, second))
        return not (drafting or state.announcements) and (one in state.alive) == (other in state.alive)

    def changes(self):
        return {"eggs in play": _deal_another_egg, "fortunes": _alter_fortunes}


KNOWLEDGE = EgghuntKnowledge()
