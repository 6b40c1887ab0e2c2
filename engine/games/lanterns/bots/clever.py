"""A keeper sends the party that it believes in. A snuffer plays a keeper, until the dark is worth a risk."""

from random import Random

from engine.games.lanterns import numbers
from engine.games.lanterns.bots import reasons
from engine.games.lanterns.bots.belief import Belief, public_belief, public_suspicion
from engine.games.lanterns.choosing import NO, YES
from engine.games.lanterns.facts import Record, refusals_running
from engine.games.lanterns.lighting import LIGHT, SNUFF
from engine.games.lanterns.role import SNUFFERS
from engine.games.lanterns.roles import ROLES
from engine.rules.game import Move
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView
from engine.wording.lines import line

# By the refusals so far: how likely a party has to be to succeed, as a share of the best party's chance.
GOOD_ENOUGH = (0.6, 0.5, 0.4, 0.25, 0.0)
# Little is known at the first lantern, and sending any party is the way to learn.
FIRST_LANTERN_LENIENCY = 0.3
# How often a bot acts on what only it knows, while the game does not hang on it.
ORACLE_DARES, SNUFFER_DARES = 0.25, 0.5
# How often a snuffer lights the first lantern, to be trusted later.
LIES_LOW = 0.5


class Mind:
    def __init__(self, view: SeatView, rng: Random) -> None:
        assert view.secrets.card
        self.me, self.rng, self.lantern = view.me, rng, view.round
        self.role, self.seen = ROLES[view.secrets.card.id], view.secrets.card.data.players
        self.record: Record = view.prompts[0].data
        self.is_snuffer = self.role.side == SNUFFERS
        self.needed = numbers.snuffs_needed(len(self.record.players), self.lantern)
        self.size = numbers.party_size(len(self.record.players), self.lantern)

    def is_one_short(self, *, dark: bool) -> bool:
        count = sum(party.is_dark if dark else party.is_lit for party in self.record.parties)
        return count == numbers.LANTERNS_TO_WIN - 1

    def belief(self) -> Belief:
        """The one that it acts on. A snuffer's is that of the keeper whom it plays."""
        belief = public_belief(self.record.players, self.record.parties).given((self.me,), 0)
        if self.role.sight == "oracle":
            return belief.given(self.seen, len(self.seen) - 1)
        if self.role.is_hunted and (self.is_one_short(dark=True) or self.rng.random() < ORACLE_DARES):
            return belief.given(self.seen, len(self.seen))
        return belief

    def best_party(self, belief: Belief) -> list[str]:
        """Itself, and the most trusted of those who are likeliest to be keepers together."""
        snuffers = belief.likeliest(self.rng.choice)
        suspicion = public_suspicion(self.record.players, self.record.parties)
        others = [player for player in self.record.players if player not in snuffers and player != self.me]
        self.rng.shuffle(others)
        return [self.me, *sorted(others, key=lambda player: round(suspicion[player], 3))][: self.size]

    def allies_in(self, members: tuple[str, ...] | list[str]) -> list[str]:
        """For a snuffer, itself included."""
        return [member for member in members if member == self.me or member in self.seen]


def play_cleverly(view: SeatView, rng: Random) -> Move:
    prompt = view.prompts[0]
    if prompt.data is None:
        return Move(prompt.key, prompt.choices[0].id)
    return _MOVES[prompt.kind](Mind(view, rng), prompt)


def _name_a_party(mind: Mind, prompt: Prompt) -> Move:
    members = mind.best_party(mind.belief())
    if mind.is_snuffer and mind.seen and len(mind.allies_in(members)) < mind.needed:
        members[-1] = min(
            mind.seen, key=public_suspicion(mind.record.players, mind.record.parties).__getitem__
        )
    return Move(prompt.key, choices=tuple(members), reason=reasons.for_naming(mind.me, members, mind.record))


def _vote(mind: Mind, prompt: Prompt) -> Move:
    if _approves(mind):
        return Move(prompt.key, YES, reasons.for_yes(mind.me, mind.record))
    return Move(prompt.key, NO, reasons.for_no(mind.me, mind.record))


def _approves(mind: Mind) -> bool:
    members, refusals = mind.record.members, refusals_running(mind.record.parties)
    if mind.is_snuffer and refusals < numbers.MOST_REFUSALS - 1:
        can_fail = len(mind.allies_in(members)) >= mind.needed
        if mind.is_one_short(dark=can_fail) or mind.rng.random() < SNUFFER_DARES:
            return can_fail
    belief = mind.belief()
    wanted = GOOD_ENOUGH[refusals] * (FIRST_LANTERN_LENIENCY if mind.lantern == 1 else 1)
    best = belief.chance_of_fewer(mind.best_party(belief), mind.needed)
    return belief.chance_of_fewer(members, mind.needed) >= wanted * best


def _light_or_snuff(mind: Mind, prompt: Prompt) -> Move:
    return Move(prompt.key, SNUFF if mind.is_snuffer and _snuffs(mind) else LIGHT)


def _snuffs(mind: Mind) -> bool:
    if mind.is_one_short(dark=False):
        return True
    allies = mind.allies_in(mind.record.members)
    if len(allies) < mind.needed:
        return False
    if mind.is_one_short(dark=True):
        return True
    if mind.lantern == 1 and mind.rng.random() < LIES_LOW:
        return False
    # A snuff too many gives two away, so it falls to those who sit first.
    return mind.me in allies[: mind.needed]


def _guess(mind: Mind, prompt: Prompt) -> Move:
    """It names whoever was right most often, and above all early, when nobody else could have known."""
    scores = {choice.id: mind.rng.random() for choice in prompt.choices}
    for party in mind.record.parties:
        is_clean, weight = all(member in scores for member in party.members), 2 / (1 + party.lantern)
        for player in scores.keys() & (party.ayes if is_clean else party.noes):
            scores[player] += weight
        if party.leader in scores:
            scores[party.leader] += weight if is_clean else -weight
    target = max(scores, key=scores.__getitem__)
    return Move(prompt.key, target, line("lanterns.say.reason.knew_too_much", target=target))


_MOVES = {"party": _name_a_party, "approve": _vote, "lantern": _light_or_snuff, "hunt": _guess}
