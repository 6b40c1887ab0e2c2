"""How much one seat suspects each living player. The scores act as log odds: zero is no opinion."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.werewolf.bots.public_record import PublicRecord
from engine.games.werewolf.facts import Protected, Vision
from engine.games.werewolf.state import WEREWOLF
from engine.rules.seat_view import SeatView

CERTAIN = 20.0
# The weight of a seer's word when only one player claims the role, and when several do.
BELIEVED = 6.0
DISPUTED = 3.0
VOTED_FOR_INNOCENT = 0.4
VOTED_FOR_WEREWOLF = -1.0


class Belief(Struct):
    innocent: set[str]
    guilty: set[str]
    # Those who claim to be the seer, and have not been caught lying.
    seers: list[str]


def public_belief(record: PublicRecord, alive: Sequence[str]) -> Belief:
    return _weigh_claims(record, alive, set(record.innocent), set(record.guilty))


def own_belief(view: SeatView, record: PublicRecord) -> Belief:
    """A werewolf gets the belief of the villager, or the seer, whom they pretend to be."""
    innocent, guilty = {view.me, *record.innocent}, set(record.guilty)
    for note in view.notes:
        if isinstance(fact := note.fact, Vision):
            (guilty if fact.is_werewolf else innocent).add(fact.target)
        elif isinstance(fact, Protected) and note.round in record.quiet_nights:
            innocent.add(fact.target)
    if role_of(view) == WEREWOLF and view.me in record.claims:
        guilty |= record.claims[view.me].accused
    if role_of(view) == "seer" or view.me in record.claims:
        guilty |= record.claims.keys() - {view.me}
    return _weigh_claims(record, view.scene.alive, innocent, guilty)


def role_of(view: SeatView) -> str:
    assert view.secrets.card
    return view.secrets.card.id


def _weigh_claims(record: PublicRecord, alive: Sequence[str], innocent: set[str], guilty: set[str]) -> Belief:
    for claimant, claim in record.claims.items():
        if claimant in record.innocent:
            innocent |= claim.vouched
            guilty |= claim.accused | (record.claims.keys() - {claimant})
    for claimant, claim in record.claims.items():
        should_be_over = len(claim.accused.difference(alive)) >= record.werewolves
        if should_be_over or claim.accused & innocent or claim.vouched & guilty:
            guilty.add(claimant)
    guilty -= innocent
    return Belief(innocent, guilty, [claimant for claimant in record.claims if claimant not in guilty])


def suspicions(belief: Belief, record: PublicRecord, alive: Sequence[str]) -> dict[str, float]:
    leaning: dict[str, float] = {}
    for seer in belief.seers:
        claim = record.claims[seer]
        if len(belief.seers) == 1:
            leaning |= dict.fromkeys([seer, *claim.vouched], -BELIEVED) | dict.fromkeys(
                claim.accused, BELIEVED
            )
        else:
            # The first claim was made freely, while a later one may come from an accused werewolf.
            doubt = DISPUTED / 2 if seer == belief.seers[0] else DISPUTED
            leaning |= dict.fromkeys(claim.accused, DISPUTED) | leaning | {seer: doubt}
    leaning |= dict.fromkeys(belief.guilty, CERTAIN) | dict.fromkeys(belief.innocent, -CERTAIN)
    scores = {player: leaning.get(player, 0.0) for player in alive}
    for target, voters in record.votes:
        if abs(lean := leaning.get(target, 0.0)) >= BELIEVED:
            for voter in voters:
                if voter in scores:
                    scores[voter] += VOTED_FOR_WEREWOLF if lean > 0 else VOTED_FOR_INNOCENT
    return scores
