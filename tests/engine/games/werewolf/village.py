"""A game of Werewolf with a chosen cast, played in words close to the table's."""

from engine.games import checked_settings
from engine.games.werewolf.setup.opening import hand_out
from engine.rules.events import Journal, Outbox
from engine.rules.occasion import Occasion
from tests.engine.playing import NAMES, Sitting

CLASSIC = "werewolf werewolf doctor seer"


class Village(Sitting):
    """The cast is dealt to Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal and so on. The rest are villagers."""

    def __init__(self, cast=CLASSIC, head_count=7, seed="seed", occasion=None, begun=True, **settings):
        super().__init__("werewolf", head_count)
        cards = (cast.split() + ["villager"] * head_count)[:head_count]
        self.state = hand_out(tuple(NAMES[:head_count]), cards, checked_settings(self.game, settings), seed)
        self.state.unready, self.state.occasion = list(self.players), occasion or Occasion()
        out = Outbox(self.state)
        self.game.introduce(self.state, out)
        self.journal, self.events = Journal(), []
        self._record(out.events)
        if begun:
            self.advance()

    def question(self, player):
        return next((prompt for prompt in self.view(player).prompts if not prompt.aside), None)

    def until(self, key, **picks):
        """Lets clocks run out, and ends days, until that phase. On the way the named players pick."""
        picks = {player: targets.split() for player, targets in picks.items()}
        while self.phase.key != key:
            assert not self.state.ending, f"The game ended before {key}."
            self.step(picks)
        return self

    def night(self, **picks):
        """Plays the coming night, until the day's talk, a last act or the end. Picks are made in order."""
        picks = {player: targets.split() for player, targets in picks.items()}
        while self.state.night is None:
            self.step({})
        while self.state.night:
            self.step(picks)
        assert not any(picks.values()), f"Nobody was asked for {picks}."
        return self.listen()

    def step(self, picks):
        """Makes whichever of the picks are asked for, and ends the phase."""
        opened = self.phase.key
        for player, targets in picks.items():
            while targets and self.phase.key == opened and self._is_asked_afresh(player):
                self.answer(player, targets.pop(0))
        if self.phase.key == opened:
            self.timeout() if self.phase.seconds else self.advance()

    def _is_asked_afresh(self, player):
        return self.state.night and (prompt := self.question(player)) and not prompt.chosen

    def listen(self):
        """Waits for the narrator, and skips moments for news, until there is something to decide."""
        while not self.state.ending and (self.phase.is_interlude or self.state.stage == "news"):
            if self.state.stage == "reaction":
                break
            self.timeout()
        return self

    def vote(self, target, *voters):
        for voter in voters:
            self.answer(voter, target)
        return self

    def condemn(self, target):
        """On a majority day, the others vote in seat order until it is decided."""
        for voter in self.alive:
            if self.state.stage == "day" and target in self.choices(voter):
                self.answer(voter, target)
        assert self.state.day.condemned == target
        return self.listen()

    def use_power(self, player, choice):
        self.answer(player, choice, prompt="power")
        return self

    def calls(self):
        """Plays the coming night, and returns each call with its length."""
        heard = []
        while self.state.night is None:
            self.step({})
        while self.state.night:
            if self.state.stage == "call":
                heard.append((self.phase.key, self.phase.seconds))
            self.timeout()
        self.listen()
        return heard

    def called(self):
        return [name for name, _ in self.calls()]

    def card(self, player):
        """Its id, and what is written on it beyond the role's own text."""
        secrets = self.view(player).secrets
        return secrets.card.id, *map(self.text, (*secrets.card.facts, *secrets.facts))

    def flash(self, player):
        flash = self.view(player).secrets.flash
        return flash and self.text(flash)

    def heard(self):
        """The last part of the key of everything that the narrator has said."""
        spoken = (event for event in self.events if event.delivery != "written")
        return [event.line.key.removeprefix("werewolf.say.") for event in spoken]

    def transcript(self):
        return " ".join(self.text(event.line) for event in self.events if event.delivery == "spoken")

    @property
    def scene(self):
        return self.game.scene(self.state)

    @property
    def badges(self):
        return {player: self.text(badge) for player, badge in self.scene.badges.items()}

    @property
    def dead(self):
        return [player for player in self.players if player not in self.alive]
