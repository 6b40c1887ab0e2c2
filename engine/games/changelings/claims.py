"""What can be pinned on the board: a card that was dealt, a look, a swap, and who holds what now."""

from engine.games.changelings.role import CENTRE
from engine.games.changelings.roles import PLAIN_CARDS
from engine.games.changelings.state import State
from engine.rules.board import Blank, Board, Claim, Sentence
from engine.rules.prompts import Choice, all_but, centre_number, place_choices
from engine.wording.lines import Line, line

WAS, SAW, SWAPPED, IS = "was", "saw", "swapped", "is"
_ROLE_CHOICES = {role: Choice(role, card.name, art=role) for role, card in PLAIN_CARDS.items()}


def _roles(state: State, claim: Claim) -> tuple[Choice, ...]:
    return tuple(_ROLE_CHOICES[role] for role in state.deck)


def _players(state: State, claim: Claim) -> tuple[Choice, ...]:
    return place_choices(state.players)


def _other_places(state: State, claim: Claim) -> tuple[Choice, ...]:
    return all_but(state.players, (claim.player,)) + place_choices(CENTRE)


def _second_of_a_swap(state: State, claim: Claim) -> tuple[Choice, ...]:
    """Only a player's own card ever goes into the centre."""
    is_own = claim.picks[0] == claim.player
    return _other_places(state, claim) if is_own else all_but(state.players, claim.picks)


def _saw(claim: Claim) -> Line:
    place, role = claim.picks
    if place in CENTRE:
        return line("changelings.claim.saw_centre", number=centre_number(place), role=role)
    return line("changelings.claim.saw", target=place, role=role)


def _swapped(claim: Claim) -> Line:
    if claim.player not in claim.picks:
        return line("changelings.claim.swapped", players=claim.picks)
    (other,) = (place for place in claim.picks if place != claim.player)
    if other in CENTRE:
        return line("changelings.claim.wandered", number=centre_number(other))
    return line("changelings.claim.took", target=other)


def _is(claim: Claim) -> Line:
    target, role = claim.picks
    if target == claim.player:
        return line("changelings.claim.am", role=role)
    return line("changelings.claim.is", target=target, role=role)


_WHICH_CARD = Blank(Line("changelings.blank.role"), _roles)

BOARD = Board[State](
    pinboard=lambda state: state.board,
    sentences={
        WAS: Sentence(
            label=Line("changelings.sentence.was"),
            blanks=(Blank(Line("changelings.blank.dealt"), _roles),),
            words=lambda claim: line("changelings.claim.was", role=claim.picks[0]),
            art=lambda claim: claim.picks[0],
        ),
        SAW: Sentence(
            label=Line("changelings.sentence.saw"),
            blanks=(Blank(Line("changelings.blank.seen"), _other_places), _WHICH_CARD),
            words=_saw,
            subject=1,
        ),
        SWAPPED: Sentence(
            label=Line("changelings.sentence.swapped"),
            blanks=(
                Blank(Line("changelings.blank.moved"), _players),
                Blank(Line("changelings.blank.moved_to"), _second_of_a_swap),
            ),
            words=_swapped,
        ),
        IS: Sentence(
            label=Line("changelings.sentence.is"),
            blanks=(Blank(Line("changelings.blank.who"), _players), _WHICH_CARD),
            words=_is,
            subject=1,
        ),
    },
)
