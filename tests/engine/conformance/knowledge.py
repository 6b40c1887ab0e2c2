"""What each game tells the secrecy tests, which compare twins: games that differ only in a secret.

A game's subclass is its twin hook. It is written apart from the views that it is used to check, and kept
among the game's own tests, as `KNOWLEDGE` in tests/engine/games/<id>/knowledge.py.
"""

from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module

from engine.rules import play


class Everything:
    """The knowledge of a seat that sees everything. No two are equal, which stops the comparison."""


class Knowledge(ABC):
    """Reads the hidden state and the recap, and never a view, a prompt, a note or a spoken line.

    Two games are twins to a seat for as long as all this is the same in both. Whatever it leaves out must not
    show in that seat's views, so the less it says, the more is checked.
    """

    # The kinds of prompt that are answered in the open.
    open_kinds: tuple[str, ...] = ()
    # For a game with deaths at night, the keys of a night without one, and of a try at someone.
    quiet_nights: tuple[str, ...] = ()
    tries: tuple[str, ...] = ()

    @abstractmethod
    def villain(self, state):
        """The player whom everyone would like to find. Planted leaks give this one away."""

    @abstractmethod
    def answers(self, state):
        """How many have answered in secret in this phase. Planted leaks give this away too."""

    def true_card(self, game, state, seat):
        """For a game in which a player may be shown a card that is not theirs."""
        card = game.secrets(state, seat).card
        return card and card.id

    def kind_of(self, prompt):
        """For a game in which prompts of one kind are sometimes open and sometimes secret."""
        return prompt.kind

    def is_open(self, kind):
        return kind == "ready" or kind in self.open_kinds

    @abstractmethod
    def outcomes(self, state):
        """What everyone knows of how things stand. It leaves out phases and clocks."""

    def announced(self, step):
        """What everyone learns in this step, beyond that."""
        return ()

    @abstractmethod
    def awaited(self, state):
        """In a phase that ends when everyone has answered, who has yet to. Otherwise None."""

    def is_final(self, step):
        """Whether this secret answer is the last that its player owes."""
        return True

    def acts_at_once(self, step):
        """Whether the rules let this secret answer change the outcomes there and then."""
        return False

    def is_claim(self, reason):
        """Whether a bot that gives this reason has chosen to say something of its secrets, true or not."""
        return False

    @abstractmethod
    def knows(self, state, seat):
        """What this player alone knows of how things stand, apart from their own answers."""

    def told(self, step, seat):
        """What this player alone learns in this step, beyond that."""
        return ()

    @abstractmethod
    def swap(self, state, one, other):
        """Swaps two players' cards in place. Returns False if no game could stand like that."""

    def changes(self):
        """Further ways to alter hidden facts, by name. Each is given a state to alter, and a Random."""
        return {}

    def closes(self, step):
        """Whether everyone has now answered: the one moment of such a phase that is public."""
        awaited, command = self.awaited(step.before), step.command
        if awaited is None or step.before.unready or not isinstance(command, (play.Answer, play.Leave)):
            return False
        settled = isinstance(command, play.Leave) or self.is_final(step)
        return not set(awaited) - ({command.player} if settled else set())


def knowledge_of(game):
    return _hook(game.id)


@cache
def _hook(game_id):
    module = f"tests.engine.games.{game_id.replace('-', '_')}.knowledge"
    try:
        return import_module(module).KNOWLEDGE
    except ModuleNotFoundError as error:
        if not module.startswith(error.name):
            raise
        raise AssertionError(
            f"The game '{game_id}' has no twin hook, so nothing shows that it keeps its secrets. "
            f"Subclass Knowledge in {module.replace('.', '/')}.py, and call an instance KNOWLEDGE."
        ) from None


def recorded(step, prefix):
    """The step's entries in the recap, which is the true story: the rest of each key, and the values."""
    return [
        (event.line.key.removeprefix(prefix), event.line.values)
        for event in step.events
        if event.audience == "afterwards" and event.line.key.startswith(prefix)
    ]
