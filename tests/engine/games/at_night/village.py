"""An At Night table where Ada is the thief, and a test can load the dice."""

from itertools import count

from engine.rules import play
from tests.engine.playing import Sitting


class Village(Sitting):
    def __init__(self, head_count=5, seed="seed", thief="Ada", occasion=None, **settings):
        super().__init__("at-night", head_count, seed, occasion, **settings)
        self.state.thief = thief
        self.state.tokens = {player: int(player != thief) for player in self.players}
        self.advance()

    def do(self, command):
        """Goes straight through the pause in which a vote can be repeated."""
        super().do(command)
        if self.state.stage == "counted" and not self.state.ending:
            super().do(play.Timeout())

    def until(self, key):
        """Lets the clocks run out until that phase, or the end of the game."""
        while not self.state.ending and self.phase.key != key:
            assert self.state.round < 20, f"The game never came to {key}."
            self.timeout()
        return self

    def finish(self):
        """Listens to the end of a game that is decided."""
        assert self.state.winning_side
        return self.until("over")

    def load_dice(self, wanted):
        """Changes the seed until the next timeout gives a state that is `wanted`, and takes that step."""
        for seed in count():
            self.state.seed = str(seed)
            trial = self.fork()
            trial.timeout()
            if wanted(trial.state):
                self.timeout()
                return

    def tap_token(self, voter):
        button = self.view(voter).prompts[1]
        self.answer(voter, button.choices[0].id, prompt=button.key)

    def vote(self, twice=(), **ballots):
        self.until("vote")
        for voter, target in ballots.items():
            if voter in twice:
                self.tap_token(voter)
            self.answer(voter, target)

    def vote_out(self, target):
        """Everyone else is handed a token and spends it, so that the police cannot save the target."""
        self.until("vote")
        self.state.tokens |= dict.fromkeys(self.alive, 1)
        voters = [player for player in self.alive if player != target]
        self.vote(twice=voters, **dict.fromkeys(voters, target))
        self.until("verdict")

    def roll_for_help(self, face):
        self.load_dice(lambda state: state.die == face)
        self.timeout()

    def rob(self, victim, face):
        self.until("call").answer(self.state.thief, victim)
        self.until("dawn").load_dice(lambda state: state.die == face)
        self.timeout()
