"""A game's questions. The same prompts drive the phones, the bots and validation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any

from msgspec import Struct

from engine.rules.refusals import Invalid
from engine.rules.tableau import Place, centre
from engine.wording.lines import Line, line

CENTRE_NUMBERS = range(1, 10)


class Form(StrEnum):
    """How a prompt is put. The table and the pages go by this, and its kind is for the game and scripts."""

    QUESTION = "question"
    # Everyone is to hold their card and read it, and then tap the one bright button.
    GOT_IT = "got_it"
    # A final pick that comes every night. One long press makes it, as well as a tap and Confirm.
    HELD_PICK = "held_pick"
    # A vote that all can see, so it is sent at once, and a shared phone takes it on its cover.
    SHOW_OF_HANDS = "show_of_hands"
    # A choice that is made in the open. All see it take shape, and a shared phone takes it on its cover.
    PROPOSAL = "proposal"
    # An aside whose choices lie on the screen, since another player is waiting for the answer.
    OFFER = "offer"
    # An aside that puts a claim on the board, in steps. A shared phone takes it on its cover.
    PIN = "pin"


class Choice(Struct, frozen=True):
    id: str
    # Without a label, the choice stands for the player with this id.
    label: Line | None = None
    detail: Line | None = None
    # The name of a picture. Such choices get a row of their own.
    art: str | None = None
    # Back, Pass and the like: set apart from the real options.
    minor: bool = False
    # What the label and detail tell a person, as a struct of the game's own, for bots.
    data: Any = None
    # Nothing is left to read after it, so a shared phone is covered for the next player, or a pin is done.
    ends_turn: bool = False


class TextField(Struct, frozen=True):
    limit: int
    value: str = ""
    # A chat shows its latest messages, and clears the field on sending.
    thread: tuple[Line, ...] | None = None


class Prompt(Struct, frozen=True):
    # Unique among this player's prompts in this phase. A question asked afresh needs a new key, so that
    # a double tap cannot land on it. A key may count this player's own actions, but nobody else's.
    key: str
    kind: str
    title: Line
    choices: tuple[Choice, ...] = ()
    help: Line | None = None
    # The standing answer, where it can still be changed.
    chosen: str | None = None
    # It cannot be taken back, so the phone asks to confirm.
    final: bool = False
    # A phone shows the first prompt that is not an aside, and the others as small buttons beneath it.
    aside: bool = False
    text: TextField | None = None
    # A phone shows a tile for each of these places, choice or not, so that a short list gives no role away.
    among: tuple[Place, ...] = ()
    # What the title and help tell a person, as a struct of the game's own, for bots.
    data: Any = None
    # An aside whose help and choices are as secret as the card, so a phone shows them only with the card.
    behind_card: bool = False
    form: Form = Form.QUESTION
    # How many different choices it takes. Above one the answer is final, and a minor choice stands alone.
    pick: int = 1

    def chosen_from(self, ids: Sequence[str]) -> tuple[Choice, ...]:
        """In the prompt's own order, so that the order of tapping never shows. There may be too few."""
        found = tuple(choice for choice in self.choices if choice.id in ids)
        if len(found) < len(set(ids)):
            raise Invalid("table.refuse.not_a_choice")
        if len(found) < len(ids):
            raise Invalid("table.refuse.chosen_twice")
        if len(found) > self.pick or (len(found) > 1 and any(choice.minor for choice in found)):
            raise Invalid("table.refuse.wrong_count", count=self.pick)
        return found

    def answered_by(self, ids: Sequence[str]) -> tuple[str, ...]:
        """The same, for a whole answer."""
        found = self.chosen_from(ids)
        if len(found) < self.pick and not (found and found[0].minor):
            raise Invalid("table.refuse.wrong_count", count=self.pick)
        return tuple(choice.id for choice in found)


PASS = Choice("pass", Line("table.pass"), minor=True)


def got_it(key: str, title: Line) -> Prompt:
    choice = Choice("ready", Line("table.deal.got_it"), ends_turn=True)
    return Prompt(key, key, title, (choice,), form=Form.GOT_IT)


@lru_cache(maxsize=256)
def _player_choice(player: str) -> Choice:
    return Choice(player)


def player_choices(players: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(map(_player_choice, players))


def centre_number(place: Place) -> int:
    """It is 0 for a player."""
    return next((number for number in CENTRE_NUMBERS if centre(number) == place), 0)


@lru_cache(maxsize=256)
def place_choices(places: tuple[Place, ...]) -> tuple[Choice, ...]:
    """Of players, and of cards in the centre."""
    return tuple(
        Choice(place, line("table.centre", number=number) if (number := centre_number(place)) else None)
        for place in places
    )


@lru_cache(maxsize=256)
def all_but(players: tuple[str, ...], excluded: tuple[str, ...]) -> tuple[Choice, ...]:
    """It is cached, because every seat's prompts are made again after each vote."""
    return player_choices(player for player in players if player not in excluded)
