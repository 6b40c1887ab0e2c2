"""A game of Lanterns whose cards a test lays out, with Ada as the first leader."""

from engine.rules import play
from tests.engine.playing import Sitting

FIVE = "keeper keeper keeper snuffer snuffer"
SEVEN = "keeper keeper keeper keeper snuffer snuffer snuffer"
WITH_AN_ORACLE = "oracle keeper keeper stalker snuffer"


class Village(Sitting):
    def __init__(self, cards=FIVE, **settings):
        super().__init__("lanterns", len(cards.split()), **settings)
        self.state.roles, self.state.leader = dict(zip(self.players, cards.split(), strict=True)), "Ada"
        self.advance()

    def name(self, members):
        self.do(play.Answer(self.state.leader, "party", choices=tuple(members.split())))

    def vote(self, ayes=None):
        for player in self.players:
            self.answer(player, "yes" if ayes is None or player in ayes.split() else "no")

    def listen(self):
        """Returns all that is said until the next question, or the end."""
        said = [self.said()]
        while self.phase.is_interlude:
            self.timeout()
            said.append(self.said())
        return " ".join(said)

    def refuse(self):
        self.name(" ".join(self.players[: self.state.party_size]))
        self.vote("")
        return self.listen()

    def send(self, members):
        self.name(members)
        self.vote()
        self.listen()

    def choose(self, snuffing=""):
        for member in self.state.members:
            self.answer(member, "snuff" if member in snuffing.split() else "light")

    def lantern(self, members, snuffing=""):
        self.send(members)
        self.choose(snuffing)
        return self.listen()

    def light_three(self):
        """At a table of five."""
        for members in ("Ada Bo", "Ada Bo Cy", "Bo Cy"):
            said = self.lantern(members)
        return said

    @property
    def track(self):
        return self.game.scene(self.state).track

    @property
    def lanterns(self):
        return [stop.state for stop in self.track.stops if stop.state]

    def sight(self, player):
        return " / ".join(map(self.text, self.view(player).secrets.card.facts))
