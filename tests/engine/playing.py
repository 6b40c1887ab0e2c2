"""Plays a pure game from a test, in words close to the table's."""

from copy import copy, deepcopy

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.rules.events import Journal
from engine.wording.translator import translator

NAMES = "Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max Ned Oz Pia Quin Ray Sue Tom".split()  # noqa: SIM905


class Sitting:
    """One game, whose players' ids are their names. Every event is worded, so a missing line fails."""

    def __init__(self, game, head_count, seed="seed", occasion=None, **settings):
        self.game = GAMES[game]
        self.players = tuple(NAMES[:head_count])
        self.journal, self.events = Journal(), []
        chosen = checked_settings(self.game, settings)
        self.state, events = play.start(self.game, self.players, chosen, seed, occasion)
        self._record(events)

    def _record(self, events):
        self.latest, self.events = events, [*self.events, *events]
        self.journal.add(events)
        for event in events:
            self.text(event.line)

    def text(self, line):
        return translator("en").text(line, {player: player for player in self.players})

    def do(self, command):
        self.state, events = play.step(self.game, self.state, command)
        self._record(events)

    def answer(self, player, choice=None, *, prompt=None, text=None):
        """Answers the player's first prompt, or the one with that key."""
        self.do(play.Answer(player, prompt or self.view(player).prompts[0].key, choice, text))

    def timeout(self):
        self.do(play.Timeout())

    def advance(self):
        self.do(play.Advance())

    def leave(self, player):
        self.do(play.Leave(player))

    def fork(self):
        """A copy that plays on by itself."""
        twin = copy(self)
        twin.state, twin.journal = deepcopy(self.state), Journal(self.events)
        return twin

    def take_a_bots_step(self, rng):
        """The first clever bot with a move makes it. If none has one, the phase ends."""
        for player in rng.sample(self.players, len(self.players)):
            view = self.view(player)
            if view.prompts and (move := self.game.policies["clever"](view, rng)):
                if move.reason:
                    self._record([play.reason_given(player, move, view.round)])
                return self.do(play.answer_of(player, move))
        return self.timeout() if self.phase.seconds else self.advance()

    def view(self, player):
        return play.seat_view(self.game, self.state, self.journal, player)

    def choices(self, player):
        return [choice.id for prompt in self.view(player).prompts[:1] for choice in prompt.choices]

    def notes(self, player):
        return [self.text(event.line) for event in self.journal.notes[player]]

    def recap(self):
        return [self.text(event.line) for event in self.journal.recap]

    def said(self):
        """What the last command made the narrator say, coaching aside."""
        return " ".join(self.text(event.line) for event in self.latest if event.delivery == "spoken")

    @property
    def phase(self):
        return play.phase_of(self.game, self.state)

    @property
    def alive(self):
        return list(self.game.scene(self.state).alive)

    @property
    def winners(self):
        return list(self.state.ending.winners) if self.state.ending else []
