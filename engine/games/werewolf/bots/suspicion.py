"""How much one seat suspects each living player. The scores act as log odds: zero is no opinion."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.werewolf.bots.hearsay import Hearsay
from engine.games.werewolf.state import WEREWOLF
from engine.rules.seat_view import SeatView

CERTAIN = 20.0
# A claim to be the seer that nobody disputes, and one of several.
BELIEVED = 6.0
DISPUTED = 3.0
VOTED_FOR_INNOCENT = 0.4
VOTED_FOR_WEREWOLF = -1.0


class Belief(Struct):
    innocent: set[str]
    guilty: set[str]
    # Those who claim to be the seer, and have not been caught lying.
    seers: list[str]


def public_belief(heard: Hearsay, alive: Sequence[str]) -> Belief:
    return _weigh_claims(heard, alive, set(heard.innocent), set(heard.guilty))


def own_belief(view: SeatView, heard: Hearsay) -> Belief:
    """A werewolf gets the belief of the villager, or the seer, whom they pretend to be."""
    innocent, guilty = {view.me, *heard.innocent}, set(heard.guilty)
    for note in view.notes:
        key, target = note.line.key, str(note.line.values.get("target"))
        saved = key == "werewolf.note.protected" and note.round in heard.quiet_nights
        if saved or key == "werewolf.note.saw_innocent":
            innocent.add(target)
        elif key == "werewolf.note.saw_werewolf":
            guilty.add(target)
    if role_of(view) == WEREWOLF and view.me in heard.claims:
        guilty |= heard.claims[view.me].accused
    if role_of(view) == "seer" or view.me in heard.claims:
        guilty |= heard.claims.keys() - {view.me}
    return _weigh_claims(heard, view.scene.alive, innocent, guilty)


def role_of(view: SeatView) -> str:
    assert view.secrets.card
    return view.secrets.card.id


def _weigh_claims(heard: Hearsay, alive: Sequence[str], innocent: set[str], guilty: set[str]) -> Belief:
    for claimant, claim in heard.claims.items():
        if claimant in heard.innocent:
            innocent |= claim.vouched
            guilty |= claim.accused | (heard.claims.keys() - {claimant})
    for claimant, claim in heard.claims.items():
        should_be_over = len(claim.accused.difference(alive)) >= heard.werewolves
        if should_be_over or claim.accused & innocent or claim.vouched & guilty:
            guilty.add(claimant)
    guilty -= innocent
    return Belief(innocent, guilty, [claimant for claimant in heard.claims if claimant not in guilty])


def suspicions(belief: Belief, heard: Hearsay, alive: Sequence[str]) -> dict[str, float]:
    leaning: dict[str, float] = {}
    for seer in belief.seers:
        claim = heard.claims[seer]
        if len(belief.seers) == 1:
            leaning |= dict.fromkeys([seer, *claim.vouched], -BELIEVED) | dict.fromkeys(
                claim.accused, BELIEVED
            )
        else:
            # Whoever spoke first chose to, and the other may just be cornered.
            doubt = DISPUTED / 2 if seer == belief.seers[0] else DISPUTED
            leaning |= dict.fromkeys(claim.accused, DISPUTED) | leaning | {seer: doubt}
    leaning |= dict.fromkeys(belief.guilty, CERTAIN) | dict.fromkeys(belief.innocent, -CERTAIN)
    scores = {player: leaning.get(player, 0.0) for player in alive}
    for target, voters in heard.votes:
        if abs(lean := leaning.get(target, 0.0)) >= BELIEVED:
            for voter in voters:
                if voter in scores:
                    scores[voter] += VOTED_FOR_WEREWOLF if lean > 0 else VOTED_FOR_INNOCENT
    return scores
