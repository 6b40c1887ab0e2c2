"""A shared board, on which players pin public claims. Each is a sentence with blanks, never checked.

It is kept as its picks, so that everyone reads it in their own language, and bots can reason from it.
"""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.rules.prompts import Choice, Form, Prompt
from engine.wording.lines import Line

State = TypeVar("State")

MOST_PINS = 4
BACK = Choice("back", Line("table.board.back"), minor=True)
TAKE_DOWN = Choice("take-down", Line("table.board.take_down"), minor=True)
_PIN, _WHICH = Line("table.board.pin"), Line("table.board.which")
_IS_PUBLIC, _IS_FULL = Line("table.board.is_public"), Line("table.board.is_full")


class Claim(Struct, frozen=True):
    player: str
    # The id of its sentence, and what fills each blank.
    sentence: str
    picks: tuple[str, ...]


class Pin(Struct, frozen=True):
    """A claim as the scene shows it."""

    claim: Claim
    text: Line
    # The picture of a card that the player claims for themself.
    art: str | None = None


class Pinboard(Struct):
    """The board's part of a game's state. All of it is public."""

    # Oldest first.
    claims: list[Claim] = []
    # By player: the choices so far of a claim that is being made, and how many choices they have made in all.
    drafts: dict[str, tuple[str, ...]] = {}
    taps: dict[str, int] = {}

    def claims_of(self, player: str) -> list[Claim]:
        return [claim for claim in self.claims if claim.player == player]


class Blank(Struct, Generic[State], frozen=True):
    question: Line
    # They are given the claim so far, and may rest on public facts alone.
    choices: Callable[[State, Claim], tuple[Choice, ...]]


class Sentence(Struct, Generic[State], frozen=True, kw_only=True):
    # How it is offered, with its blanks still empty.
    label: Line
    blanks: tuple[Blank[State], ...]
    words: Callable[[Claim], Line]
    art: Callable[[Claim], str | None] = lambda claim: None
    # A claim takes the place of its player's earlier one that has the same sentence and so many first picks.
    subject: int = 0


class Board(Struct, Generic[State], frozen=True, kw_only=True):
    """A stage offers `prompts` and passes the replies to `answer`, and the scene shows `pins`."""

    pinboard: Callable[[State], Pinboard]
    sentences: Mapping[str, Sentence[State]]

    def pins(self, state: State) -> tuple[Pin, ...]:
        return tuple(
            Pin(claim, self.words(claim), self.sentences[claim.sentence].art(claim))
            for claim in self.pinboard(state).claims
        )

    def words(self, claim: Claim) -> Line:
        return self.sentences[claim.sentence].words(claim)

    def prompts(self, state: State, player: str) -> tuple[Prompt, ...]:
        """The sentence is chosen first, and then each blank. For bots, `data` is the choices so far."""
        board = self.pinboard(state)
        draft = board.drafts.get(player, ())
        question, choices = self._step(state, player, draft)
        key = f"pin-{board.taps.get(player, 0)}"
        return (Prompt(key, "pin", _PIN, choices, question, aside=True, data=draft, form=Form.PIN),)

    def _step(self, state: State, player: str, draft: tuple[str, ...]) -> tuple[Line, tuple[Choice, ...]]:
        if draft and draft[0] != TAKE_DOWN.id:
            sentence = self.sentences[draft[0]]
            blank = sentence.blanks[len(draft) - 1]
            choices = blank.choices(state, Claim(player, draft[0], draft[1:]))
            if len(draft) == len(sentence.blanks):
                choices = tuple(replace(choice, ends_turn=True) for choice in choices)
            return blank.question, (*choices, BACK)
        own = self.pinboard(state).claims_of(player)
        if not draft and len(own) < MOST_PINS:
            offered = tuple(Choice(name, sentence.label) for name, sentence in self.sentences.items())
            return _IS_PUBLIC, (*offered, TAKE_DOWN) if own else offered
        pinned = tuple(Choice(str(place), self.words(claim)) for place, claim in enumerate(own))
        return (_WHICH, (*pinned, BACK)) if draft else (_IS_FULL, pinned)

    def answer(self, state: State, player: str, reply: str) -> None:
        board = self.pinboard(state)
        board.taps[player] = board.taps.get(player, 0) + 1
        draft, own = board.drafts.pop(player, ()), board.claims_of(player)
        if reply == BACK.id:
            board.drafts[player] = draft[:-1]
        elif draft == (TAKE_DOWN.id,) or len(own) == MOST_PINS:
            board.claims.remove(own[int(reply)])
        elif draft and len(draft) == len(self.sentences[draft[0]].blanks):
            self._pin(board, Claim(player, draft[0], (*draft[1:], reply)))
        else:
            board.drafts[player] = (*draft, reply)

    def _pin(self, board: Pinboard, new: Claim) -> None:
        subject = self.sentences[new.sentence].subject
        for claim in board.claims_of(new.player):
            if claim.sentence == new.sentence and claim.picks[:subject] == new.picks[:subject]:
                board.claims.remove(claim)
        board.claims.append(new)


def next_choice(prompt: Prompt, wanted: Claim) -> str:
    """For a bot that has room on the board: the choice that brings it nearer to pinning this claim."""
    path, draft = (wanted.sentence, *wanted.picks), prompt.data
    return path[len(draft)] if path[: len(draft)] == draft else BACK.id
