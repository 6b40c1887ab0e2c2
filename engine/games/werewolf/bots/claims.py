"""When a clever bot claims to have visions. One that lies does so in the very same words."""

from engine.games.werewolf.bots import reasons
from engine.games.werewolf.bots.mind import Mind
from engine.games.werewolf.facts import Claim, Reason, Vision
from engine.games.werewolf.role_kit.role import Role
from engine.rules.game import Move
from engine.rules.prompts import Prompt

# The chance that a werewolf lies: when one wrong verdict would win, and when it is on trial.
BLUFFS_TO_WIN = 0.5
BLUFFS_ON_TRIAL = 0.4
MOST_VOUCHED = 2


def with_a_vote(mind: Mind, role: Role, target: str) -> Claim | None:
    """It speaks up on finding a werewolf, or an impostor."""
    if mind.card.has_visions:
        is_impostor = target in mind.record.claims and mind.record.deck.visionaries == 1
        return (
            Claim(mind.me, target, _cleared(mind, target))
            if _visions(mind).get(target) or is_impostor
            else None
        )
    return Claim(mind.me, target, _invented(mind, target)) if _bluffs(mind, role, target) else None


def speak_for_itself(mind: Mind, role: Role, prompt: Prompt) -> Move:
    """On trial, or in its last words, it tells all that it has seen."""
    is_on_trial, claim = prompt.kind == "defence", None
    if mind.card.has_visions:
        found = next((player for player in mind.alive if _visions(mind).get(player)), None)
        claim = Claim(mind.me, found, _cleared(mind, found))
    elif is_on_trial and mind.card.in_pack and _may_bluff(mind) and mind.rng.random() < BLUFFS_ON_TRIAL:
        claim = Claim(mind.me, None, _invented(mind, None))
    if claim:
        return Move(prompt.key, prompt.choices[0].id, reasons.claim_line(claim), claim)
    said = reasons.plea(mind) if is_on_trial else reasons.FAREWELL
    return Move(prompt.key, prompt.choices[0].id, said, Reason(mind.me, is_plea=True))


def is_one_mistake_from_winning(mind: Mind) -> bool:
    pack = mind.card.in_pack + sum(ally in mind.alive for ally in mind.allies)
    return len(mind.alive) - 2 <= 2 * pack


def _visions(mind: Mind) -> dict[str, bool]:
    return {vision.target: vision.is_werewolf for _, vision in mind.noted(Vision)}


def _cleared(mind: Mind, accused: str | None) -> tuple[str, ...]:
    visions = _visions(mind)
    return tuple(player for player in mind.alive if visions.get(player) is False and player != accused)[
        :MOST_VOUCHED
    ]


def _invented(mind: Mind, accused: str | None) -> tuple[str, ...]:
    """As many as a true seer might have cleared by now. It sticks to what it has said before."""
    claims = mind.record.claims
    others = [player for player in mind.alive if player not in (mind.me, accused, *claims)]
    if mind.me in claims:
        vouched = claims[mind.me].vouched
    else:
        visions = mind.rng.randrange(mind.view.round) + (accused is None)
        vouched = set(mind.rng.sample(others, min(len(others), visions)))
    return tuple(player for player in others if player in vouched)[:MOST_VOUCHED]


def _may_bluff(mind: Mind) -> bool:
    return bool(mind.record.deck.visionaries) and not any(ally in mind.record.claims for ally in mind.allies)


def _bluffs(mind: Mind, role: Role, target: str) -> bool:
    claims = mind.record.claims
    if not (mind.card.in_pack or role.bluffs) or not _may_bluff(mind) or target in mind.allies:
        return False
    if mind.me in claims and target in claims[mind.me].accused:
        return True
    if target in claims:
        return mind.me in claims[target].accused
    # A seer would have spoken with their first vote of the day.
    if claims or mind.me in mind.view.scene.votes:
        return False
    if mind.card.in_pack:
        return is_one_mistake_from_winning(mind) and mind.rng.random() < BLUFFS_TO_WIN
    return mind.view.round == 1 and not mind.record.pleas and mind.rng.random() < role.bluffs
