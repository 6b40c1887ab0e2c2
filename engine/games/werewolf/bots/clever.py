"""The `clever` policy. It keeps nothing between turns: its standing answer and the log are its memory."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from engine.games.werewolf.bots.public_record import Claim, PublicRecord, read_log
from engine.games.werewolf.bots.reasons import claim_line, reason_for
from engine.games.werewolf.bots.suspicion import (
    BELIEVED,
    CERTAIN,
    own_belief,
    public_belief,
    role_of,
    suspicions,
)
from engine.games.werewolf.facts import Pack, PickedBy, Reason, Vision
from engine.games.werewolf.state import WEREWOLF
from engine.rules.ballots import majority_of
from engine.rules.game import Move
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView

# A bot will vote for anyone whom it suspects nearly as much as its first choice.
SUSPICION_MARGIN = 3.0
# What each vote already cast adds to a suspect's score, and the most that chance adds.
VOTE_WEIGHT = 0.6
NOISE = 1.5
# The wolves and the doctor both think of the seer first, so neither can afford to be predictable.
GOES_TO_THE_SEER = 0.6
GOES_ANYWHERE = 0.2
BLUFFS_TO_WIN = 0.5
MOST_VOUCHED = 2


def play_cleverly(view: SeatView, rng: Random) -> Move | None:
    prompt = view.prompts[0]
    if prompt.kind == "ready":
        return Move(prompt.key, prompt.choices[0].id)
    if prompt.kind == "vote":
        return _vote(view, prompt, rng)
    target = _pack_leaders_pick(view, prompt) or prompt.chosen or _night_pick(view, prompt, rng)
    return None if target == prompt.chosen else Move(prompt.key, target)


def _best(scores: Mapping[str, float], among: Sequence[str], rng: Random) -> str:
    return max(among, key=lambda player: scores.get(player, 0.0) + NOISE * rng.random())


def _pack(view: SeatView) -> tuple[str, ...]:
    """The other werewolves, for a werewolf."""
    assert view.secrets.card
    pack = view.secrets.card.data
    return pack.mates if isinstance(pack, Pack) else ()


def _pack_leaders_pick(view: SeatView, prompt: Prompt) -> str | None:
    """The first seat with a pick leads the pack. Bots sit after people, so a person leads if there is one."""
    picks = {
        wolf: choice.id
        for choice in prompt.choices
        if isinstance(choice.data, PickedBy)
        for wolf in choice.data.werewolves
    }
    return next((picks[player] for player in view.scene.alive if player in picks), None)


def _night_pick(view: SeatView, prompt: Prompt, rng: Random) -> str:
    record, alive = read_log(view.log), view.scene.alive
    targets = [choice.id for choice in prompt.choices]
    belief = own_belief(view, record)
    assert view.secrets.card
    role = view.secrets.card.id
    if role not in ("werewolf", "doctor"):
        unknown = [target for target in targets if target not in belief.innocent | belief.guilty]
        return _best(suspicions(belief, record, alive), unknown or targets, rng)
    if role == "werewolf":
        belief = public_belief(record, alive)
    # With two claims standing, the true seer's death would unmask the false one.
    if len(belief.seers) == 1 and belief.seers[0] in targets and rng.random() < GOES_TO_THE_SEER:
        return belief.seers[0]
    if rng.random() < GOES_ANYWHERE:
        return rng.choice(targets)
    # The werewolves attack those whom the village trusts, so those are whom the doctor protects too.
    trust = {
        player: -score for player, score in suspicions(public_belief(record, alive), record, alive).items()
    }
    return _best(trust, [target for target in targets if target not in record.claims] or targets, rng)


def _vote(view: SeatView, prompt: Prompt, rng: Random) -> Move | None:
    record = read_log(view.log)
    scores = suspicions(own_belief(view, record), record, view.scene.alive)
    target = _deciding_vote(view, scores) or _considered_vote(view, prompt.chosen, scores, rng)
    if target == prompt.chosen:
        return None
    if claim := _claim(view, record, target, rng):
        return Move(prompt.key, target, claim_line(target, claim.vouched), claim)
    return Move(prompt.key, target, reason_for(view.me, target, view.scene, record), Reason(view.me))


def _deciding_vote(view: SeatView, scores: Mapping[str, float]) -> str | None:
    """A vote that completes a majority: a werewolf casts it to win, and anyone else to end a standoff."""
    votes, alive = view.scene.votes, view.scene.alive
    support = Counter(votes.values())
    spared = (view.me, votes.get(view.me), *_pack(view))
    one_short = [p for p in alive if support[p] + 1 == view.scene.majority and p not in spared]
    if role_of(view) == WEREWOLF:
        return next(iter(one_short), None) if _one_mistake_from_winning(view) else None
    standoff = len(votes) == len(alive) and len(support) == 2 and not _spoke_last(view)
    return next((p for p in one_short if standoff and scores[p] > -CERTAIN / 2), None)


def _spoke_last(view: SeatView) -> bool:
    latest = view.log[-1].fact
    return isinstance(latest, Reason) and latest.speaker == view.me


def _considered_vote(view: SeatView, chosen: str | None, scores: Mapping[str, float], rng: Random) -> str:
    """Follows its own suspicion until enough have voted for a verdict, and then joins the biggest group."""
    votes, suspects = view.scene.votes, _suspects(view, scores)
    others = {voter: target for voter, target in votes.items() if voter != view.me}
    if not chosen or chosen not in suspects:
        # A werewolf ignores the pack's votes, because voting together would give the pack away.
        backing = Counter(target for voter, target in others.items() if voter not in _pack(view))
        chosen = _best(
            {player: scores[player] + VOTE_WEIGHT * backing[player] for player in suspects}, suspects, rng
        )
    if len(others) + 1 < majority_of(len(view.scene.alive)):
        return chosen
    # It moves only to a bigger group, so that the votes cannot go round in circles.
    support = Counter(others.values())
    crowds = [player for player in suspects if support[player] > support[chosen]]
    return max(crowds, key=lambda player: (support[player], scores[player]), default=chosen)


def _suspects(view: SeatView, scores: Mapping[str, float]) -> list[str]:
    """A werewolf shields a pack-mate until a seer has named them: to go on would give both away."""
    near_win = _one_mistake_from_winning(view)
    shielded = [
        mate for mate in _pack(view) if near_win or scores.get(mate, 0.0) < BELIEVED - SUSPICION_MARGIN / 2
    ]
    others = [player for player in view.scene.alive if player != view.me and player not in shielded]
    most = max(scores[player] for player in others)
    return [player for player in others if scores[player] > most - SUSPICION_MARGIN]


def _one_mistake_from_winning(view: SeatView) -> bool:
    alive = view.scene.alive
    werewolves = 1 + sum(mate in alive for mate in _pack(view))
    return len(alive) - 2 <= 2 * werewolves


def _claim(view: SeatView, record: PublicRecord, target: str, rng: Random) -> Reason | None:
    """The seer speaks up on finding a werewolf. A werewolf who lies does so in the very same words."""
    if role_of(view) == WEREWOLF:
        if not _bluffs(view, record, target, rng):
            return None
        claimed = record.claims.get(view.me, Claim())
        others = [p for p in view.scene.alive if p not in (view.me, target, *claimed.accused, *record.claims)]
        invented = rng.sample(others, min(len(others), rng.randrange(view.round)))
        vouched = [p for p in others if p in (claimed.vouched if claimed.accused else invented)]
    else:
        visions = {
            note.fact.target: note.fact.is_werewolf for note in view.notes if isinstance(note.fact, Vision)
        }
        if not visions.get(target) and not _impostor(view, record, target):
            return None
        vouched = [p for p in view.scene.alive if visions.get(p) is False]
    return Reason(view.me, target, tuple(vouched[:MOST_VOUCHED]))


def _impostor(view: SeatView, record: PublicRecord, target: str) -> bool:
    return role_of(view) == "seer" and target in record.claims


def _bluffs(view: SeatView, record: PublicRecord, target: str, rng: Random) -> bool:
    pack = _pack(view)
    if not record.has_seer or target in pack or any(mate in record.claims for mate in pack):
        return False
    if view.me in record.claims and target in record.claims[view.me].accused:
        return True
    if target in record.claims:
        return view.me in record.claims[target].accused
    # A seer would have spoken with their first vote of the day.
    first_vote = not record.claims and view.me not in view.scene.votes
    return first_vote and _one_mistake_from_winning(view) and rng.random() < BLUFFS_TO_WIN
