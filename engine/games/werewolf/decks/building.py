"""For a host who builds a deck."""

from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.odds import estimate, unfairness
from engine.games.werewolf.decks.soundness import idle_cards
from engine.games.werewolf.decks.styles import starting_deck
from engine.games.werewolf.roles import FILLER, ROLES, plain_card
from engine.games.werewolf.state import ALONE, VILLAGE, WEREWOLVES, camp_of
from engine.rules.deck_builder import DeckBuilder
from engine.wording.lines import Line

BUILDER = DeckBuilder(
    cards=CARDS,
    shelf=[
        (plain_card(role.id), Line(f"werewolf.camp.{camp}"))
        for camp in (WEREWOLVES, VILLAGE, ALONE)
        for role in ROLES.values()
        if camp_of(role.team) == camp
    ],
    start=starting_deck,
    odds=estimate,
    unfairness=unfairness,
    # A role on its own would help neither team.
    addable=[role.id for role in ROLES.values() if role is not FILLER and camp_of(role.team) != ALONE],
    idle_cards=idle_cards,
)
