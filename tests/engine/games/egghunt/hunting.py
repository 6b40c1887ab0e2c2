"""Sets up a game of Egghunt with chosen eggs, and plays it through its prompts."""

from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.holdings import give
from engine.games.egghunt.kind import Context
from engine.rules import play
from engine.rules.events import Journal, Outbox
from tests.engine.playing import Sitting

FAILED = "Your action failed."
EGGS = [kind.id for kind in KINDS.values() if kind.dealt != "never"]


class Hunt(Sitting):
    """Day 1 for Ada, Bo, Cy, Di, Ed and so on, each with the eggs named, held egg first.

    Seats left over have no egg. Eggs of equal priority act in the order named, or its reverse.
    """

    # A test sets this to go through the news piece by piece.
    listening = False
    # And this to stop in the pause between the count and the verdict.
    lingers = False

    def __init__(self, *nests, seats=5, seed="seed", reverse=False, **settings):
        super().__init__("egghunt", max(seats, len(nests)), seed, **settings)
        state, named = self.state, " ".join(nests).split()
        for nest in state.nests.values():
            nest.eggs, nest.held_id = [], None
        for player, nest in zip(self.players, nests, strict=False):
            for egg_id in nest.split():
                give(
                    Context(state, Outbox(state), KINDS), player, KINDS[egg_id.rstrip("123")].new_egg(egg_id)
                )
        listed = [*(reversed(named) if reverse else named), *KINDS]
        state.order.sort(key=lambda kind: (KINDS[kind].priority, listed.index(kind)))
        self.journal = Journal(self.journal.log)
        self.advance()

    def do(self, command):
        """Lets the narrator get through any news and the story, as if all were said in this one step."""
        super().do(command)
        events = self.latest
        if self.state.are_votes_in and not self.lingers:
            super().do(play.Timeout())
            events = self.latest = [
                *(e for e in events if e.line.key != "table.say.votes_are_in"),
                *self.latest,
            ]
        while not self.listening and self.phase.is_interlude and self.phase.key != "scores":
            super().do(play.Timeout())
            events = self.latest = [*events, *self.latest]

    def prompt(self, player, kind):
        return next((prompt for prompt in self.view(player).prompts if prompt.kind == kind), None)

    def tap(self, player, kind, choice=None, *, text=None):
        self.answer(player, choice, prompt=self.prompt(player, kind).key, text=text)

    def pick(self, player, *picks):
        """Answers step after step. An egg is picked by the kind that it seems to be."""
        for pick in picks:
            choices = self.view(player).prompts[0].choices
            by_label = (
                choice.id for choice in choices if choice.label and choice.label.key == f"egghunt.egg.{pick}"
            )
            self.answer(player, next(by_label, pick))

    def use(self, player, *picks):
        """By day it takes effect at once, and at night it is left as the player's plan."""
        if self.phase.name == "night":
            self.pick(player, "use", *picks)
        else:
            self.tap(player, "use", "use")
            self.pick(player, *picks, "done")

    def hold(self, player, kind):
        self.pick(player, "hold", kind)

    def dusk(self):
        assert self.phase.key == "day"
        self.timeout()

    def night(self, **uses):
        """Plays to the next dawn. Each player named uses their egg with these picks."""
        if self.phase.key == "day":
            self.dusk()
        for player, picks in uses.items():
            self.use(player, *picks.split())
        self.timeout()

    def trade(self, trade, player, target):
        self.tap(player, trade, target)
        self.tap(target, "offer", f"{trade}:{player}")

    def swap(self, player, target):
        self.trade("swap", player, target)

    def gift(self, player, target):
        self.trade("give", player, target)

    def vote(self, player, target):
        self.tap(player, "vote", target)

    def lynch(self, victim, hammer):
        others = [player for player in self.alive if player not in (victim, hammer)]
        for voter in [*others[: len(self.alive) // 2], hammer]:
            self.vote(voter, victim)

    def eggs(self, player):
        """What the player really owns, held egg first."""
        nest = self.state.nests[player]
        return [egg.kind for egg in sorted(nest.eggs, key=lambda egg: egg is not nest.held)]

    def egg(self, egg_id):
        return next(egg for _, egg in self.state.owned_eggs() if egg.id == egg_id)

    def owner(self, egg_id):
        return next((player for player, egg in self.state.owned_eggs() if egg.id == egg_id), None)

    def wear(self, egg_id, uses=1, times_spent=0):
        self.egg(egg_id).uses, self.egg(egg_id).times_spent = uses, times_spent

    def score(self, player):
        return self.state.score(player)

    def told(self, player):
        """What the last command put in the player's notes."""
        mine = (
            event for event in self.latest if isinstance(event.audience, tuple) and player in event.audience
        )
        return [self.text(event.line) for event in mine]

    def announced(self):
        """The keys of what the last command made public, coaching aside."""
        public = (
            event for event in self.latest if event.audience == "table" and event.delivery != "coaching"
        )
        return [event.line.key.removeprefix("egghunt.").removeprefix("say.") for event in public]

    def card(self, player):
        card = self.view(player).secrets.card
        return card and [card.id, *map(self.text, card.facts)]

    def alarms(self, player):
        """What the held card says beneath the score."""
        return [self.text(fact) for fact in self.view(player).secrets.facts[1:]]

    def flash(self, player):
        return self.text(self.view(player).secrets.flash)

    def can_use(self, player):
        """Tries Use my egg, and takes it back."""
        self.tap(player, "use" if self.phase.name == "day" else "plan", "use")
        step = self.view(player).prompts[0]
        self.answer(player, "undo" if step.kind == "plan" else "back")
        return step.help.key != "egghunt.ask_target.bluff"


def over_seeds(scenario, count=20):
    """The different outcomes that chance gives a scenario."""
    return {scenario(str(seed)) for seed in range(count)}
