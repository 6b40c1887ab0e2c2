"""What the game must be, worked out apart from the box: its deal, and each acknowledged action once."""

import msgspec

from engine.games import GAMES
from engine.rules import play
from engine.rules.refusals import Refusal

# The clocks go on while no phone is heard. This is more phases than can pass like that.
MOST_TIMEOUTS = 200


class Ledger:
    def __init__(self, record):
        self.game = GAMES[record.party.game]
        self.state, self.events = record.party.match.state, record.events

    def enter(self, player, body):
        position = self._after(player, body)
        assert position, f"The box acknowledged {body}, which cannot be."
        self.state, self.events = position

    def reconcile(self, record, unanswered=None):
        """Checks the saved game. Returns whether the action that got no answer is part of it."""
        saved = msgspec.to_builtins((record.party.match.state, record.events))
        starts = {False: (self.state, self.events), True: unanswered and self._after(*unanswered)}
        for counted, start in starts.items():
            for position in self._as_time_passes(*start) if start else ():
                if msgspec.to_builtins(position) == saved:
                    self.state, self.events = position
                    return counted
        raise AssertionError(f"Saved: {record.party.match.state}\nAcknowledged: {self.state}\n{unanswered}")

    def card(self, player):
        card = self.game.secrets(self.state, player).card
        return card and card.id

    def _after(self, player, body):
        _, _, number, phase, prompt = body["prompt"].split(".", 4)
        for state, events in self._as_time_passes(self.state, self.events):
            if (state.round, play.phase_of(self.game, state).key) == (int(number), phase):
                answer = play.Answer(player, prompt, body.get("choice"), body.get("text"))
                try:
                    state, more = play.step(self.game, state, answer)
                except Refusal:
                    return None
                return state, events + more
        return None

    def _as_time_passes(self, state, events):
        for _ in range(MOST_TIMEOUTS):
            yield state, events
            if play.phase_of(self.game, state).seconds is None:
                return
            state, more = play.step(self.game, state, play.Timeout())
            events = events + more
