"""The deck, which is public."""

from collections.abc import Iterable

from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import VILLAGER, WEREWOLF, Settings
from engine.rules.refusals import Refusal
from engine.wording.lines import Line, line


def build_deck(settings: Settings, head_count: int) -> list[str]:
    deck = [role.id for role in ROLES.values() for _ in range(role.count(settings, head_count))]
    werewolves = deck.count(WEREWOLF)
    if not werewolves:
        raise Refusal("werewolf.refuse.no_werewolf")
    if werewolves >= head_count - werewolves:
        raise Refusal("werewolf.refuse.already_won", werewolves=werewolves, needed=2 * werewolves + 1)
    return deck + [VILLAGER] * (head_count - len(deck))


def describe_deck(deck: Iterable[str]) -> Line:
    cards = list(deck)
    counts = tuple(line(f"werewolf.count.{role}", count=cards.count(role)) for role in ROLES if role in cards)
    return line("werewolf.deck", counts=counts)
