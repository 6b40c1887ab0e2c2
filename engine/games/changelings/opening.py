"""The deal, and what the narrator says before the night."""

from collections import Counter

from engine.games.changelings.decks.counts import CARDS
from engine.games.changelings.decks.styles import deck_to_deal
from engine.games.changelings.role import CENTRE
from engine.games.changelings.roles import FILLER
from engine.games.changelings.settings import Settings
from engine.games.changelings.state import State
from engine.rules.board import Pinboard
from engine.rules.chance import chance
from engine.rules.events import Outbox


def deal(players: tuple[str, ...], settings: Settings, seed: str) -> State:
    deck = deck_to_deal(settings, len(players), seed)
    cards = list(Counter(deck).elements())
    chance(seed, "deal").shuffle(cards)
    dealt = dict(zip((*players, *CENTRE), cards, strict=True))
    return State(seed=seed, players=players, settings=settings, deck=deck, dealt=dealt, board=Pinboard())


def introduce(state: State, out: Outbox) -> None:
    """Each role is taught once, to a table at which someone has yet to meet it."""
    is_rematch = state.occasion.games_played
    out.prologue("changelings.say.rematch" if is_rematch else "changelings.say.opening", "lullaby")
    out.say("changelings.say.deck", deck=CARDS.describe(state.deck))
    out.coach("changelings.say.coach.cards")
    for role in state.deck:
        if role not in state.occasion.lessons and role != FILLER.id:
            out.teach(f"changelings.say.coach_role.{role}")
    out.coach("changelings.say.coach.winning")
