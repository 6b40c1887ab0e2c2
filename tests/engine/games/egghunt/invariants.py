"""What holds at every step of any game, checked against the rulebook's figures and the game's own record."""

from collections import Counter

POINTS = {"golden": 5, "hardboiled": 4, "sneaky": 3, "fork": 3, "possessed": 0, "potato": 0}
POINTS |= dict.fromkeys(("clumsy", "mimic", "holy", "fragment1", "fragment2", "fragment3"), 1)
FRAGMENTS = ("fragment1", "fragment2", "fragment3")


def base_points(egg_id):
    return POINTS.get(egg_id, 2)


class Ledger:
    """Follows the events alone to know which eggs should exist, and what each should be worth."""

    def __init__(self, state):
        self.points = {egg.id: base_points(egg.id) for _, egg in state.owned_eggs()}

    def follow(self, events):
        ruins = Counter()
        for event in events:
            if event.line.key == "egghunt.journey.entry":
                what = event.line.values["what"]
                fate = what.key.rpartition(".")[2]
                self._enter(event.heading.key.rpartition(".")[2], fate, what.values)
                ruins[fate] += 1
        said = Counter(
            event.line.key.removeprefix("egghunt.say.") for event in events if event.audience == "table"
        )
        assert (said["rotten"], said["died.blast"], said["shattered"]) == (
            ruins["rotted"],
            ruins["exploded"],
            ruins["shattered"],
        ), "every egg that leaves the game is announced"

    def _enter(self, egg_id, fate, values):
        if fate in ("rotted", "exploded", "shattered") or (fate == "rebuilt" and egg_id in FRAGMENTS):
            del self.points[egg_id]
        elif fate in ("fell", "rebuilt"):
            assert egg_id not in self.points
            self.points[egg_id] = base_points(egg_id)
        elif fate in ("gained", "defused"):
            self.points[egg_id] += values.get("points", 5)

    def check(self, game, state):
        owned = [egg for _, egg in state.owned_eggs()]
        assert sorted((egg.id, egg.points) for egg in owned) == sorted(self.points.items())
        pieces = sum(piece in self.points for piece in FRAGMENTS)
        assert pieces == (0 if "golden" in self.points else 3) or not {"golden", *FRAGMENTS} & set(
            self.points
        )
        for player in state.players:
            self._check_nest(game, state, player)

    def _check_nest(self, game, state, player):
        nest, secrets = state.nests[player], game.secrets(state, player)
        held = [egg for egg in nest.eggs if egg.id == nest.held_id]
        if player in state.alive:
            assert len(held) == min(1, len(nest.eggs)) == (secrets.card is not None)
            counted = nest.eggs
        else:
            assert not held or not state.alive, "only the last to die keep a held egg"
            counted = [egg for egg in nest.eggs if egg not in held]
        assert state.score(player) == sum(self.points[egg.id] for egg in counted)
        cards = [card for card in (secrets.card, *secrets.stash) if card]
        assert len(cards) == len(counted)
        assert secrets.facts[0].values["points"] == sum(card.facts[0].values["points"] for card in cards)
        kinds = {egg.kind for egg in nest.eggs if egg.kind != "potato" or egg.fuse is not None}
        assert not {"potato", "fork"} <= kinds
