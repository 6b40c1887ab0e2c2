"""How much one seat suspects each living player. The scores act as log odds: zero is no opinion."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.games.werewolf.bots.public_record import PublicRecord

CERTAIN = 20.0
# The weight of a claim to visions while there are no more claimants than the deck allows, and once there are.
BELIEVED = 6.0
DISPUTED = 3.0
VOTED_FOR_INNOCENT = 0.4
VOTED_FOR_WEREWOLF = -1.0


class Belief(Struct):
    innocent: set[str]
    guilty: set[str]
    # Those who claim to have visions, and have not been proved wrong.
    seers: list[str]


def believe(record: PublicRecord, alive: Sequence[str], leanings: Mapping[str, float]) -> Belief:
    """What follows from the record, and from those of a seat's own leanings that are certain."""
    innocent = record.innocent | {player for player, lean in leanings.items() if lean <= -CERTAIN}
    guilty = record.guilty | {player for player, lean in leanings.items() if lean >= CERTAIN}
    deck, claims = record.deck, record.claims
    proved = [claimant for claimant in claims if claimant in record.innocent]
    if proved and not deck.visions_mislead:
        innocent.update(*(claims[claimant].vouched for claimant in proved))
        guilty.update(*(claims[claimant].accused for claimant in proved))
    if len(proved) >= deck.visionaries:
        guilty.update(claims.keys() - proved)
    wrong = {
        claimant
        for claimant, claim in claims.items()
        if claim.accused & innocent
        or claim.vouched & guilty
        or len(claim.accused.difference(alive)) >= deck.pack
    }
    if not deck.visions_mislead:
        guilty |= wrong
    guilty -= innocent
    return Belief(innocent, guilty, [claimant for claimant in claims if claimant not in guilty | wrong])


def suspicions(record: PublicRecord, alive: Sequence[str], leanings: Mapping[str, float]) -> dict[str, float]:
    belief = believe(record, alive, leanings)
    opinion = _weigh_claims(record, belief.seers)
    for player, lean in leanings.items():
        opinion[player] = opinion.get(player, 0.0) + lean
    opinion |= dict.fromkeys(belief.guilty, CERTAIN) | dict.fromkeys(belief.innocent, -CERTAIN)
    scores = {player: opinion.get(player, 0.0) for player in alive}
    for target, voters in record.votes:
        if abs(lean := opinion.get(target, 0.0)) >= BELIEVED:
            for voter in voters:
                if voter in scores:
                    scores[voter] += VOTED_FOR_WEREWOLF if lean > 0 else VOTED_FOR_INNOCENT
    return scores


def _weigh_claims(record: PublicRecord, seers: list[str]) -> dict[str, float]:
    opinion: dict[str, float] = {}
    for seer in seers:
        claim = record.claims[seer]
        if len(seers) <= record.deck.visionaries:
            trusted, accused = (
                dict.fromkeys([seer, *claim.vouched], -BELIEVED),
                dict.fromkeys(claim.accused, BELIEVED),
            )
            # What was said first stands, because a later claim may come from an accused werewolf.
            opinion = trusted | accused | opinion
        else:
            doubt = DISPUTED / 2 if seer == seers[0] else DISPUTED
            opinion |= dict.fromkeys(claim.accused, DISPUTED) | opinion | {seer: doubt}
    return opinion
