"""What the table and each player can see."""

from msgspec import Struct
from msgspec.structs import replace

from engine.games.changelings.claims import BOARD
from engine.games.changelings.decks.counts import CARDS
from engine.games.changelings.end.recap import centre_in_words
from engine.games.changelings.night import calls, findings, turn
from engine.games.changelings.night.settling import Deed, settle
from engine.games.changelings.roles import PLAIN_CARDS
from engine.games.changelings.state import State
from engine.rules.cards import Counts
from engine.rules.seat_view import Scene, Secrets
from engine.wording.lines import Line, line


class Known(Struct, frozen=True):
    """What a player's card and the table tell them, for bots."""

    players: tuple[str, ...]
    deck: Counts
    deed: Deed


def scene(state: State) -> Scene:
    """Nobody sits out, so those who are voted out are still in it for the reveal."""
    alive = tuple(state.stayers())
    if state.ending:
        return Scene(alive, facts=(centre_in_words(settle(state).at_dawn),))
    if state.stage not in ("talk", "vote"):
        return Scene(alive)
    deck = line("changelings.in_the_deck", deck=CARDS.describe(state.deck))
    return Scene(alive, facts=(deck,), board=BOARD.pins(state))


def secrets(state: State, player: str) -> Secrets:
    """The card is always the one that was dealt."""
    role, deed = state.dealt[player], findings.known_deed(state, player)
    card = replace(PLAIN_CARDS[role], facts=findings.in_words(deed))
    known = Known(state.players, state.deck, deed or Deed(player, role))
    if state.stage == "call":
        return Secrets(card, flash=calls.flash(state, player), data=known)
    if state.stage == "turn":
        return Secrets(card, facts=turn.behind_the_card(state, player), data=known)
    if state.stage not in ("results", "talk", "vote"):
        return Secrets(card, data=known)
    news = () if card.facts else (Line("changelings.learnt.nothing"),)
    return Secrets(card, facts=(*news, Line("changelings.learnt.may_have_moved")), data=known)
