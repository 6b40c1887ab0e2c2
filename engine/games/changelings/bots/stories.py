"""What a clever bot says of its night: the truth if that helps its side, and otherwise a bluff."""

from collections import Counter
from random import Random

from engine.games.changelings.claims import IS, SAW, SWAPPED, WAS
from engine.games.changelings.night.settling import Deed, places_for, play_out
from engine.games.changelings.role import CENTRE, TANNER, VILLAGE
from engine.games.changelings.roles import FILLER, ROLES
from engine.games.changelings.views import Known
from engine.rules.board import Claim


def claims_of(deed: Deed) -> list[Claim]:
    me, meets = deed.player, ROLES[deed.role].meets
    claims = [Claim(me, WAS, (deed.role,))]
    claims += [Claim(me, SAW, (other, meets)) for other in deed.met if meets]
    claims += [Claim(me, SWAPPED, deed.swap)] if deed.swap else []
    return claims + [Claim(me, IS if place == me else SAW, (place, role)) for place, role in deed.seen]


def last_known_card(deed: Deed) -> str:
    """The card that the player last saw in their own hand."""
    own = deed.swap[1] if deed.swap and deed.swap[0] == deed.player else deed.player
    return dict(deed.seen).get(own, deed.role)


def story_to_tell(known: Known, board: list[Claim], rng: Random) -> list[Claim]:
    """A bot has no memory but the board, so a bluff follows from what stood there when it was begun."""
    deed = known.deed
    team = ROLES[last_known_card(deed)].team
    if team == VILLAGE:
        return claims_of(deed)
    begun = next((at for at, c in enumerate(board) if c.player == deed.player and c.sentence == WAS), None)
    if begun is None:
        return [Claim(deed.player, WAS, (_role_to_claim(known, board, team, rng),))]
    return claims_of(_invented(known, board[begun].picks[0], board[:begun]))


def _role_to_claim(known: Known, board: list[Claim], team: str, rng: Random) -> str:
    """A card from the centre is safest, then one that nobody has claimed. A tanner wants to be caught out."""
    deed = known.deed
    claimed = Counter(claim.picks[0] for claim in board if claim.sentence == WAS)
    innocent = [role for role in known.deck if ROLES[role].team == VILLAGE]
    if not innocent:
        return deed.role
    if team == TANNER:
        return max(innocent, key=lambda role: (claimed[role] + rng.random()) / known.deck[role])
    spare = [role for place, role in deed.seen if place in CENTRE] + [deed.role]
    if safe := [role for role in spare if role in innocent and not ROLES[role].meets]:
        return safe[0]
    # A pair would vouch for each other, and so unmask a third.
    weights = [max(0.1, known.deck[r] - claimed[r]) * (0.01 if ROLES[r].meets else 1) for r in innocent]
    return rng.choices(innocent, weights)[0]


def _invented(known: Known, role: str, earlier: list[Claim]) -> Deed:
    """The night that it would have had with that card, if all were true and nobody a werewolf."""
    me, rng = known.deed.player, Random(f"{known.deed} {earlier}")
    claimed = {claim.player: claim.picks[0] for claim in earlier if claim.sentence == WAS} | {me: role}
    unclaimed = Counter(known.deck) - Counter(claimed.values())
    innocent = [card for card in unclaimed.elements() if ROLES[card].team == VILLAGE]
    plain = FILLER.id if FILLER.id in known.deck else role
    dealt = {
        place: claimed.get(place) or (innocent.pop(rng.randrange(len(innocent))) if innocent else plain)
        for place in rng.sample((*known.players, *CENTRE), len(known.players) + len(CENTRE))
    }
    picks = {}
    if ROLES[role].ways:
        way = rng.choice(ROLES[role].ways)
        picks[me] = tuple(rng.sample(places_for(way, me, known.players), way.count))
    return play_out(known.players, dealt, picks).deeds.get(me, Deed(me, role))
