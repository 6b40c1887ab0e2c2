"""Every pair of eggs, used on each other and on a third player, against a model of what should come of it."""

from itertools import combinations, product
from typing import NamedTuple

import pytest

from tests.engine.games.egghunt.hunting import EGGS, FAILED, Hunt
from tests.engine.games.egghunt.invariants import Ledger

PAIRS = list(combinations(EGGS, 2))
# Alone with the Golden Egg, a player has nothing to polish or defuse.
GOLDEN_MENU = "attack rob heal shield block sense investigate judge follow watch poison antidote"
POWERS = {
    "golden": GOLDEN_MENU, "possessed": "attack", "clumsy": "rob", "sneaky": "rob", "mimic": "mimic",
    "potato": "search", "fork": "", "chicken": "shield", "annoying": "block", "love": "heal",
    "poison": "poison antidote", "cleaner": "polish", "magnet": "sense", "nosy": "follow watch",
    "investeggator": "investigate", "lawful": "judge", "holy": "", "hardboiled": "",
}  # fmt: skip
PRIORITY = {"golden": 1, "chicken": 2, "annoying": 3, "love": 4, "nosy": 6}
BY_DAY = ("poison", "antidote")


class Deed(NamedTuple):
    player: str
    egg: str
    power: str
    target: str

    @property
    def picks(self):
        menu = [self.power] if " " in POWERS[self.egg] else []
        return menu if self.power in ("shield", "polish") else [*menu, self.target]


class Model:
    """Who has which egg, who fails and who dies, in a night of two actions."""

    def __init__(self, deeds):
        self.owner = {deed.egg: deed.player for deed in deeds} | {"fragment1": "Cy"}
        self.failed, self.done = set(), set()
        for deed in deeds:
            if deed.power and deed.power not in BY_DAY:
                self._attempt(deed)
        self.killers = {}
        for deed in deeds:
            if deed.power == "attack" and deed.player not in self.failed and self._mortal(deed.target):
                self.killers.setdefault(deed.target, deed.player)

    def _attempt(self, deed):
        aimed = deed.power not in ("shield", "polish")
        hindered = ("block", deed.player) in self.done or (aimed and ("shield", deed.target) in self.done)
        if hindered or self.owner[deed.egg] != deed.player:
            self.failed.add(deed.player)
            return
        self.done.add((deed.power, deed.target if aimed else deed.player))
        loot = next((egg for egg, owner in self.owner.items() if owner == deed.target), None)
        takes = {"rob": loot != "potato", "mimic": True, "search": loot == "fork"}.get(deed.power)
        if loot and takes:
            self.owner[loot] = deed.player
            if deed.power == "mimic":
                self.owner["mimic"] = deed.target

    def _mortal(self, player):
        return ("heal", player) not in self.done and self.owner.get("hardboiled") != player


def play_out(deeds, reverse):
    hunt = Hunt(deeds[0].egg, deeds[1].egg, "fragment1", reverse=reverse)
    ledger = Ledger(hunt.state)
    for deed in deeds:
        if deed.power in BY_DAY:
            hunt.use(deed.player, *deed.picks)
    hunt.night(**{deed.player: " ".join(deed.picks) for deed in deeds if deed.power not in ("", *BY_DAY)})
    ledger.follow(hunt.journal.recap + hunt.journal.log)
    assert {egg.id: egg.points for _, egg in hunt.state.owned_eggs()} == ledger.points
    return hunt


def check(deeds, reverse):
    hunt = play_out(deeds, reverse)
    model = Model(sorted(reversed(deeds) if reverse else deeds, key=lambda deed: PRIORITY.get(deed.egg, 5)))
    assert {player for player in hunt.players if FAILED in hunt.told(player)} == model.failed
    assert set(hunt.players) - set(hunt.alive) == set(model.killers)
    assert all(bool(hunt.state.nests[player].held) == bool(hunt.eggs(player)) for player in hunt.alive)
    # Eggs with a single use pass on at dawn, and a Fork may have met its potato.
    for egg in set(model.owner) - {"clumsy", "mimic"}:
        if hunt.owner(egg) and model.owner[egg] not in model.killers:
            assert hunt.owner(egg) == model.owner[egg]
    if model.owner.get("fork", "a") == model.owner.get("potato", "b"):
        assert (hunt.owner("fork"), hunt.egg("potato").points) == (None, 5)


def test_there_are_153_pairs():
    assert len(PAIRS) == 153
    assert set(POWERS) == set(EGGS)


@pytest.mark.parametrize(("first", "second"), PAIRS)
@pytest.mark.parametrize("targets", [("Bo", "Ada"), ("Cy", "Cy")], ids=["on each other", "on a third"])
def test_a_pair_of_eggs(first, second, targets):
    orders = (False,) if {first, second} & set(PRIORITY) else (False, True)
    for one, other, reverse in product(POWERS[first].split(" "), POWERS[second].split(" "), orders):
        check([Deed("Ada", first, one, targets[0]), Deed("Bo", second, other, targets[1])], reverse)
