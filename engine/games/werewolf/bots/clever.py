"""The `clever` policy. It keeps nothing between turns: its standing answer and the log are its memory."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from engine.games.werewolf.bots import hearsay
from engine.games.werewolf.bots.hearsay import Hearsay, names
from engine.games.werewolf.bots.reasons import reason_for
from engine.games.werewolf.bots.suspicion import (
    BELIEVED,
    CERTAIN,
    own_belief,
    public_belief,
    role_of,
    suspicions,
)
from engine.games.werewolf.state import WEREWOLF
from engine.rules.ballots import majority_of
from engine.rules.game import Move
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView
from engine.wording.lines import Line, line

# A bot will vote for anyone whom it suspects nearly as much as its first choice.
LATITUDE = 3.0
# What each vote already cast adds to a suspect, and the most that whim can.
HERD = 0.6
WHIM = 1.5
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
    return max(among, key=lambda player: scores.get(player, 0.0) + WHIM * rng.random())


def _pack(view: SeatView) -> tuple[str, ...]:
    """The other werewolves, for a werewolf."""
    assert view.secrets.card
    return tuple(mate for fact in view.secrets.card.facts for mate in names(fact.values.get("players", ())))


def _pack_leaders_pick(view: SeatView, prompt: Prompt) -> str | None:
    """The first seat with a pick leads the pack. Bots sit after people, so a person always does."""
    picks = {
        wolf: choice.id
        for choice in prompt.choices
        if choice.detail
        for wolf in names(choice.detail.values["players"])
    }
    return next((picks[player] for player in view.scene.alive if player in picks), None)


def _night_pick(view: SeatView, prompt: Prompt, rng: Random) -> str:
    heard, alive = hearsay.read(view.log), view.scene.alive
    targets = [choice.id for choice in prompt.choices]
    belief = own_belief(view, heard)
    assert view.secrets.card
    role = view.secrets.card.id
    if role not in ("werewolf", "doctor"):
        unknown = [target for target in targets if target not in belief.innocent | belief.guilty]
        return _best(suspicions(belief, heard, alive), unknown or targets, rng)
    if role == "werewolf":
        belief = public_belief(heard, alive)
    # With two claims standing, the true seer's death would unmask the false one.
    if len(belief.seers) == 1 and belief.seers[0] in targets and rng.random() < GOES_TO_THE_SEER:
        return belief.seers[0]
    if rng.random() < GOES_ANYWHERE:
        return rng.choice(targets)
    # The wolves take those whom the village would never vote out, and the doctor expects it.
    trust = {
        player: -score for player, score in suspicions(public_belief(heard, alive), heard, alive).items()
    }
    return _best(trust, [target for target in targets if target not in heard.claims] or targets, rng)


def _vote(view: SeatView, prompt: Prompt, rng: Random) -> Move | None:
    heard = hearsay.read(view.log)
    scores = suspicions(own_belief(view, heard), heard, view.scene.alive)
    target = _deciding_vote(view, scores) or _considered_vote(view, prompt.chosen, scores, rng)
    if target == prompt.chosen:
        return None
    reason = _claim(view, heard, target, rng) or reason_for(view.me, target, view.scene, heard)
    return Move(prompt.key, target, reason)


def _deciding_vote(view: SeatView, scores: Mapping[str, float]) -> str | None:
    """Against their professed opinion, a werewolf votes to win, and anyone in doubt ends a standoff."""
    votes, alive = view.scene.votes, view.scene.alive
    support = Counter(votes.values())
    spared = (view.me, votes.get(view.me), *_pack(view))
    one_short = [p for p in alive if support[p] + 1 == view.scene.majority and p not in spared]
    if role_of(view) == WEREWOLF:
        return next(iter(one_short), None) if _one_mistake_from_winning(view) else None
    standoff = len(votes) == len(alive) and len(support) == 2 and not _spoke_last(view)
    return next((p for p in one_short if standoff and scores[p] > -CERTAIN / 2), None)


def _spoke_last(view: SeatView) -> bool:
    return view.log[-1].line.key == hearsay.BOT_REASON and view.log[-1].line.values["player"] == view.me


def _considered_vote(view: SeatView, chosen: str | None, scores: Mapping[str, float], rng: Random) -> str:
    """Its own opinion until enough have voted for a verdict. From then on, the biggest crowd it can join."""
    votes, suspects = view.scene.votes, _suspects(view, scores)
    others = {voter: target for voter, target in votes.items() if voter != view.me}
    if not chosen or chosen not in suspects:
        # A pack that piled on together would show in the record.
        herd = Counter(target for voter, target in others.items() if voter not in _pack(view))
        chosen = _best({player: scores[player] + HERD * herd[player] for player in suspects}, suspects, rng)
    if len(others) + 1 < majority_of(len(view.scene.alive)):
        return chosen
    # Only ever towards a bigger crowd, so the votes cannot go round in circles.
    support = Counter(others.values())
    crowds = [player for player in suspects if support[player] > support[chosen]]
    return max(crowds, key=lambda player: (support[player], scores[player]), default=chosen)


def _suspects(view: SeatView, scores: Mapping[str, float]) -> list[str]:
    """A werewolf shields a pack-mate until a seer has named them: to go on would give both away."""
    desperate = _one_mistake_from_winning(view)
    shielded = [mate for mate in _pack(view) if desperate or scores.get(mate, 0.0) < BELIEVED - LATITUDE / 2]
    others = [player for player in view.scene.alive if player != view.me and player not in shielded]
    most = max(scores[player] for player in others)
    return [player for player in others if scores[player] > most - LATITUDE]


def _one_mistake_from_winning(view: SeatView) -> bool:
    alive = view.scene.alive
    werewolves = 1 + sum(mate in alive for mate in _pack(view))
    return len(alive) - 2 <= 2 * werewolves


def _claim(view: SeatView, heard: Hearsay, target: str, rng: Random) -> Line | None:
    """The seer speaks up on finding a werewolf. A werewolf who lies does so in the very same words."""
    if role_of(view) == WEREWOLF:
        if not _bluffs(view, heard, target, rng):
            return None
        claimed = heard.claims.get(view.me, hearsay.Claim())
        others = [p for p in view.scene.alive if p not in (view.me, target, *claimed.accused, *heard.claims)]
        story = rng.sample(others, min(len(others), rng.randrange(view.round)))
        vouched = [p for p in others if p in (claimed.vouched if claimed.accused else story)]
    else:
        visions = {note.line.values.get("target"): note.line.key for note in view.notes}
        if visions.get(target) != "werewolf.note.saw_werewolf" and not _impostor(view, heard, target):
            return None
        vouched = [p for p in view.scene.alive if visions.get(p) == "werewolf.note.saw_innocent"]
    if vouched:
        return line(hearsay.CLAIM_AND_VOUCH, target=target, players=tuple(vouched[:MOST_VOUCHED]))
    return line(hearsay.CLAIM, target=target)


def _impostor(view: SeatView, heard: Hearsay, target: str) -> bool:
    return role_of(view) == "seer" and target in heard.claims


def _bluffs(view: SeatView, heard: Hearsay, target: str, rng: Random) -> bool:
    pack = _pack(view)
    if not heard.has_seer or target in pack or any(mate in heard.claims for mate in pack):
        return False
    if view.me in heard.claims and target in heard.claims[view.me].accused:
        return True
    if target in heard.claims:
        return view.me in heard.claims[target].accused
    # A seer would have spoken with their first vote of the day.
    first_word = not heard.claims and view.me not in view.scene.votes
    return first_word and _one_mistake_from_winning(view) and rng.random() < BLUFFS_TO_WIN
