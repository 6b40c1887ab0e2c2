"""Compares twins, and keeps count of how much was really compared."""

import math
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import msgspec

from engine.rules import play
from engine.table.state import commands
from tests.engine.conformance import ledger, senses
from tests.engine.conformance.demands import LEAST_FOR_EACH_CASE, LEAST_IN_ALL, least_for_each_change
from tests.engine.conformance.knowledge import knowledge_of
from tests.engine.conformance.secret_phases import is_secret, takes_secrets
from tests.engine.conformance.twins import changes_for, make_twins

LATE_ROUND = 3
# Some changes can be made at few points of a game, such as one that needs a player to be dead.
MOST_FORKS = 5
WATCHER = "watcher"
HOLDERS = "holders of "


class Leak(AssertionError):
    def __init__(self, routes, story):
        super().__init__(story)
        self.routes = routes


class Audit:
    """`counts[change]` says how many twins were compared while their hidden facts differed, and where."""

    def __init__(self, game):
        self.game, self.knowledge = game, knowledge_of(game)
        self.counts = defaultdict(Counter)
        self.cases = {
            f"{option.key}={value}"
            for option in game.options(game.sizes[-1])
            for value in option.values
            if option.kind in ("switch", "named")
        }
        if grid := game.deck_grid(game.settings_type(), game.sizes[-1]):
            self.cases.update(f"{HOLDERS}{entry.card.id}" for entry in grid.cards)

    def examine(self, evening, only=None):
        """Compares a pair of twins for each kind of change, or for each that is named."""
        rng, dealt = Random(evening.name), evening.run.since(evening.checkpoints[1])[0].state
        self.cases.update(self._card(dealt, player) for player in dealt.players)
        changes = changes_for(self.game)
        for name in only or changes:
            for _ in range(MOST_FORKS):
                start = _fork_point(evening, rng)
                if twins := make_twins(evening, start, changes[name], rng):
                    story = f"{evening.name}: twins that differ in {name} from input {start}"
                    self.counts[name].update(self.compare(twins, story))
                    break

    def shortfalls(self):
        """By kind of change, or under None for all kinds together: what too few twins have covered."""
        for_each = least_for_each_change(self.game)
        wanted = {name: (self.counts[name], for_each) for name in changes_for(self.game)}
        in_all = LEAST_IN_ALL | dict.fromkeys(self.cases, LEAST_FOR_EACH_CASE)
        wanted[None] = sum(self.counts.values(), Counter()), in_all
        return {name: lack for name, (counts, least) in wanted.items() if (lack := Counter(least) - counts)}

    def compare(self, twins, story):
        """Raises a Leak, or returns what was covered."""
        public_until = ledger.twins_to_all_until(self.knowledge, twins)
        first, second = _before(twins, public_until)
        if not first or not first[-1].state:
            return []
        differ_from = ledger.first_difference(_hidden(first), _hidden(second))[0]
        routes = _differences(senses.in_the_room(first), senses.in_the_room(second), "the room")
        covered = self._covered([moment for moment in first if moment.time >= differ_from and moment.state])
        players = first[-1].state.players
        for key in sorted({WATCHER, *first[0].outcome.snapshot.own, *first[-1].outcome.snapshot.own}):
            seat = key.partition("+")[0]
            until = ledger.twins_to_seat_until(self.knowledge, twins, seat) if seat in players else math.inf
            one, other = _before(twins, min(until, public_until))
            routes |= _differences(senses.on_a_phone(one, key), senses.on_a_phone(other, key), key)
            if seat in players and one and one[-1].time >= differ_from and one[-1].state:
                living = seat in self.game.scene(one[-1].state).alive
                covered += ["living seats" if living else "dead seats", self._card(one[-1].state, seat)]
        if routes:
            details = "\n".join(f"{route}, {detail}" for route, detail in routes.items())
            raise Leak(set(routes), f"A secret shows. {story}.\n{details}")
        return covered

    def _card(self, state, player):
        return f"{HOLDERS}{self.knowledge.true_card(self.game, state, player)}"

    def _covered(self, moments):
        if not moments:
            return []
        phases = [play.phase_of(self.game, moment.state) for moment in moments]
        reached = {
            "twins": True,
            "late rounds": moments[-1].state.round >= LATE_ROUND,
            "past a dawn" if self.game.traits.nights else "past a count": any(
                is_secret(self.game, a) and not is_secret(self.game, b) for a, b in pairwise(phases)
            ),
            "restarts in a secret phase": any(
                isinstance(moment.command, commands.Started) and takes_secrets(self.game, phase)
                for moment, phase in zip(moments, phases, strict=True)
            ),
            "leavers": any(isinstance(step.command, play.Leave) for m in moments for step in m.steps),
            "bots": any(isinstance(moment.command, commands.BotTurn) for moment in moments),
        }
        settings = msgspec.json.decode(moments[-1].outcome.snapshot.view("").table)["settings"]
        return [name for name in reached if reached[name]] + [f"{key}={settings[key]}" for key in settings]


def _fork_point(evening, rng):
    """Anywhere, but more often at the deal and wherever else the secrets are made."""
    places = [0], evening.restarted_calls, evening.calls, range(len(evening.script))
    return rng.choice(rng.choices(places, (1, 2, 2, 3))[0] or places[-1])


def _before(twins, time):
    return ([moment for moment in run if moment.time < time] for run in (twins.first, twins.second))


def _hidden(moments):
    return list(ledger.changes_only((m.time, msgspec.msgpack.encode(m.state)) for m in moments))


def _differences(first, second, who):
    found = {}
    for route in first:
        time, one, other = ledger.first_difference(first[route], second[route])
        if time < math.inf:
            texts = repr(one[1]), repr(other[1])
            parting = next((place for place, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), 0)
            excerpt = slice(max(0, parting - 100), parting + 200)
            found[route] = (
                f"for {who}:\n  at {one[0]}: {texts[0][excerpt]}\n  at {other[0]}: {texts[1][excerpt]}"
            )
    return found
