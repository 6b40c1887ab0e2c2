"""How a clever bot votes: in the open, on a ballot, and at a trial."""

from collections.abc import Mapping, Sequence

from engine.games.werewolf.bots import claims, reasons
from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.bots.suspicion import BELIEVED, CERTAIN
from engine.games.werewolf.day.trial import GUILTY, SPARE
from engine.games.werewolf.facts import Claim, Reason
from engine.games.werewolf.role_kit.role import Role
from engine.rules.ballots import NOBODY, majority_of
from engine.rules.game import Move
from engine.rules.prompts import Prompt

# A bot will vote for anyone whom it suspects nearly as much as its first choice.
SUSPICION_MARGIN = 3.0
# What each vote already cast adds to a suspect's score.
VOTE_WEIGHT = 0.6
# The chance that it spares a suspect against whom there is nothing in particular.
GIVES_BENEFIT_OF_DOUBT = 0.25


def vote(mind: Mind, role: Role, prompt: Prompt) -> Move | None:
    return (_cast_ballot if mind.view.phase.turns else _vote_openly)(mind, role, prompt)


def _vote_openly(mind: Mind, role: Role, prompt: Prompt) -> Move | None:
    targets = [choice.id for choice in prompt.choices if not choice.minor]
    if not (suspects := _suspects(mind, targets)):
        return None
    target = _deciding_vote(mind, targets) or _considered_vote(mind, prompt.chosen, suspects)
    if target == prompt.chosen:
        # Where there are trials, the accused has a turn to speak.
        return _plea(mind, prompt) if prompt.data.power == "condemn" else None
    if claim := claims.with_a_vote(mind, role, target):
        return Move(prompt.key, target, reasons.claim_line(claim), claim)
    return Move(prompt.key, target, reasons.reason_for(mind, target), Reason(mind.me))


def _cast_ballot(mind: Mind, role: Role, prompt: Prompt) -> Move:
    """It keeps its vote to itself, unless it has a claim to make."""
    suspects = _suspects(mind, [choice.id for choice in prompt.choices if not choice.minor])
    if not suspects:
        return Move(prompt.key, NOBODY)
    target = mind.best(mind.scores, suspects)
    claim = claims.with_a_vote(mind, role, target)
    return Move(prompt.key, target, reasons.claim_line(claim) if claim else None, claim)


def judge(mind: Mind, role: Role, prompt: Prompt) -> Move:
    accused = mind.view.scene.accused
    assert accused
    if mind.card.in_pack and claims.is_one_mistake_from_winning(mind):
        is_guilty = accused not in (*mind.allies, mind.card.lover)
    elif accused in _suspects(mind, [player for player in mind.alive if player != mind.me]):
        is_guilty = mind.scores[accused] > SUSPICION_MARGIN / 2 or mind.rng.random() > GIVES_BENEFIT_OF_DOUBT
    else:
        is_guilty = False
    return Move(prompt.key, GUILTY if is_guilty else SPARE)


def _plea(mind: Mind, prompt: Prompt) -> Move | None:
    """Once a day, when it is one vote from the gallows, it casts its vote again to speak for itself."""
    needed = mind.view.scene.majority or 0
    if mind.record.pleas.get(mind.me) == mind.view.round or not 2 < needed == mind.votes_against(mind.me) + 1:
        return None
    if _spoke_last(mind) or not prompt.chosen:
        return None
    return Move(prompt.key, prompt.chosen, reasons.plea(mind), Reason(mind.me, is_plea=True))


def _support(mind: Mind, ignoring: Sequence[str] = ()) -> dict[str, int]:
    """The others' votes, by target."""
    scene, support = mind.view.scene, dict.fromkeys((*mind.alive, NOBODY), 0)
    for voter, target in scene.votes.items():
        if voter != mind.me and voter not in ignoring:
            support[target] += scene.weights.get(voter, 1)
    return support


def _deciding_vote(mind: Mind, targets: Sequence[str]) -> str | None:
    """A vote that decides: a werewolf casts it to win, and anyone else to end a standoff."""
    scene = mind.view.scene
    if mind.card.in_pack:
        is_wanted = claims.is_one_mistake_from_winning(mind)
    else:
        all_have_voted = len(scene.votes) == sum(scene.weights.get(player, 1) > 0 for player in mind.alive)
        is_wanted = all_have_voted and len(set(scene.votes.values())) == 2 and not _spoke_last(mind)
    if not is_wanted:
        return None
    support, short = _support(mind), (scene.majority or 0) - scene.weights.get(mind.me, 1)
    open_to_it = (player for player in targets if player not in (*mind.allies, mind.card.lover))
    decided = (player for player in open_to_it if support[player] >= short)
    return next(
        (player for player in decided if mind.card.in_pack or mind.scores[player] > -CERTAIN / 2), None
    )


def _spoke_last(mind: Mind) -> bool:
    latest = next((event.fact for event in reversed(mind.view.log) if event.fact is not None), None)
    return isinstance(latest, Reason | Claim) and latest.speaker == mind.me


def _considered_vote(mind: Mind, chosen: str | None, suspects: Sequence[str]) -> str:
    """Follows its own suspicion until enough have voted for a verdict, and then joins the biggest group."""
    scores: Mapping[str, float] = mind.scores
    if not chosen or chosen not in suspects:
        # A werewolf ignores the pack's votes, because voting together would give the pack away.
        backing = _support(mind, ignoring=mind.allies)
        chosen = mind.best(
            {player: scores[player] + VOTE_WEIGHT * backing[player] for player in suspects}, suspects
        )
    if len(mind.view.scene.votes.keys() | {mind.me}) < majority_of(len(mind.alive)):
        return chosen
    # It moves only to a bigger group, so that the votes cannot go round in circles.
    support = _support(mind)
    crowds = [player for player in suspects if support[player] > support[chosen]]
    return max(crowds, key=lambda player: (support[player], scores[player]), default=chosen)


def _suspects(mind: Mind, targets: Sequence[str]) -> list[str]:
    """It shields a werewolf whom it knows until a seer has named them: to go on would give both away."""
    scores, shielded = mind.scores, [mind.card.lover]
    if mind.allies:
        near_win = claims.is_one_mistake_from_winning(mind)
        shielded += [
            a for a in mind.allies if near_win or scores.get(a, 0.0) < BELIEVED - SUSPICION_MARGIN / 2
        ]
    others = [player for player in targets if player not in shielded]
    least = max(map(scores.__getitem__, others), default=0.0) - SUSPICION_MARGIN
    return [player for player in others if scores[player] > least]
