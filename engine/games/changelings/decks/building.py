"""For a host who builds a deck."""

from engine.games.changelings.decks import odds
from engine.games.changelings.decks.counts import CARDS
from engine.games.changelings.decks.styles import starting_deck
from engine.games.changelings.role import TANNER, VILLAGE, WEREWOLVES
from engine.games.changelings.roles import FILLER, PLAIN_CARDS, ROLES
from engine.rules.deck_builder import DeckBuilder
from engine.wording.lines import Line

BUILDER = DeckBuilder(
    cards=CARDS,
    shelf=[
        (PLAIN_CARDS[role.id], Line(f"changelings.team.{team}"))
        for team in (WEREWOLVES, VILLAGE, TANNER)
        for role in ROLES.values()
        if role.team == team
    ],
    start=starting_deck,
    odds=lambda counts, head_count, settings: odds.estimate(counts, head_count),
    unfairness=lambda counts, head_count, settings: odds.unfairness(counts, head_count),
    # A role on its own would help neither team.
    addable=[role.id for role in ROLES.values() if role is not FILLER and role.team != TANNER],
)
