"""Changelings' cards, and what a deck of them needs to be playable."""

from engine.games.changelings.role import CENTRE
from engine.games.changelings.roles import FILLER, ROLES, WEREWOLF
from engine.rules.cards import Cards, Counts
from engine.rules.refusals import Refusal


def _objection(counts: Counts, head_count: int) -> Refusal | None:
    return None if counts.get(WEREWOLF.id) else Refusal("changelings.refuse.no_werewolf")


CARDS = Cards(game="changelings", roles=ROLES, filler=FILLER.id, spare=len(CENTRE), objection=_objection)
