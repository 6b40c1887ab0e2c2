"""A game of Changelings with chosen cards."""

from collections import Counter

from engine.games.changelings.role import CENTRE
from engine.games.changelings.roles import ROLES
from engine.rules import play
from tests.engine.playing import Sitting

NIGHTS = ("narrated", "quick")


class Village(Sitting):
    """The cards go to Ada, Bo, Cy and so on, and the last three to the centre. The night has begun."""

    def __init__(self, cards, night="narrated", seed="seed", **settings):
        cards = cards.split()
        deck = {role: count for role, count in Counter(cards).items() if role != "villager"}
        super().__init__("changelings", len(cards) - 3, seed, deck=deck, night=night, **settings)
        self.state.dealt = dict(zip((*self.players, *CENTRE), cards, strict=True))
        self.advance()

    def until(self, key):
        while self.phase.key != key:
            self.timeout()
        return self

    def several(self, player, *choices):
        self.do(play.Answer(player, self.view(player).prompts[0].key, choices=choices))

    def night(self, **picks):
        """Plays on to the talk, in either form of night. Each player's picks are set apart by spaces."""
        picks = {player: places.split() for player, places in picks.items()}
        if self.state.settings.night == "quick":
            # The last to act in the night answers first.
            for player in sorted(picks, key=lambda p: -list(ROLES).index(self.state.dealt[p])):
                for place in picks[player]:
                    self.answer(player, place)
        while self.phase.secret:
            for player in (player for player in picks if self.view(player).prompts):
                if self.view(player).prompts[0].kind == "way":
                    self.answer(player, "see_centre" if picks[player][0] in CENTRE else "see_player")
                self.several(player, *picks[player])
            self.timeout()
        return self.until("talk")

    def pin(self, player, *choices):
        for choice in choices:
            self.answer(player, choice)

    def vote(self, **ballots):
        """Plays on to the end."""
        self.until("vote")
        for voter, target in ballots.items():
            self.answer(voter, target)
        return self.until("over")

    def learnt(self, player):
        return [self.text(fact) for fact in self.view(player).secrets.card.facts]

    def board(self):
        return [f"{pin.claim.player}: {self.text(pin.text)}" for pin in self.view("Ada").scene.board]

    @property
    def held(self):
        """The players' cards in the reveal, in seat order."""
        cards = {row.player: row.art for row in self.state.ending.reveal}
        return " ".join(cards[player] for player in self.players)

    @property
    def headline(self):
        return self.text(self.phase.title)
