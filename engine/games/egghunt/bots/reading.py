"""What both bots read from a seat's view."""

from engine.games.egghunt.facts import Offered
from engine.rules.prompts import Prompt
from engine.rules.seat_view import SeatView


def asked(view: SeatView, kind: str) -> Prompt | None:
    return next((prompt for prompt in view.prompts if prompt.kind == kind), None)


def options(prompt: Prompt) -> list[str]:
    return [choice.id for choice in prompt.choices if not choice.minor]


def offered_today(view: SeatView) -> bool:
    for event in reversed(view.log):
        if event.round < view.round:
            break
        if isinstance(event.fact, Offered) and event.fact.player == view.me:
            return True
    return False
