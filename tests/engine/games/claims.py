"""Holds what a game says to what happened, variant by variant, over many seeded games.

An oracle maps each key to its claims: a pattern that is found in a variant's English, and a test of what that
variant claims. It is written from the rulebook, and reads only the recap and the state.
"""

import re
from functools import cache
from random import Random
from types import SimpleNamespace

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.rules.events import Journal
from engine.wording.catalogue import catalogue
from engine.wording.lines import Line
from tests.engine.playing import NAMES


class Match:
    """A game in which some players leave. `steps` has each step's state before, state after and events."""

    def __init__(self, game, seed, head_count, **settings):
        self.game, self.rng = GAMES[game], Random(seed)
        players, settings = tuple(NAMES[:head_count]), checked_settings(self.game, settings)
        self.name = f"{game}, seed {seed}, {head_count} players, {settings}"
        self.state, events = play.start(self.game, players, settings, str(seed))
        self.journal, self.steps = Journal(events), []

    def do(self, command):
        before = self.state
        self.state, events = play.step(self.game, before, command)
        self.journal.add(events)
        self.steps.append((before, self.state, events))
        return events

    def play(self, policy, leaving):
        """Yields each command, and its events. Without a policy, nobody does anything."""
        while not self.state.ending:
            command = self._next_command(policy, leaving)
            yield command, self.do(command)

    def _next_command(self, policy, leaving):
        state, rng = self.state, self.rng
        if rng.random() < leaving and state.stayers():
            return play.Leave(rng.choice(state.stayers()))
        for player in rng.sample(state.players, len(state.players)) if policy and state.round else ():
            if play.prompts_for(self.game, state, player):
                view = play.seat_view(self.game, state, self.journal, player)
                if move := policy(view, rng):
                    return play.answer_of(player, move)
        return play.Timeout() if play.phase_of(self.game, state).seconds else play.Advance()

    def recap(self, *names, events=None):
        """The recap's entries with these keys, each with its values, its `name` and its `round`."""
        start = f"{self.game.id}.recap."
        return [
            SimpleNamespace(**event.line.values, name=name, round=event.round)
            for event in (self.journal.recap if events is None else events)
            if event.audience == "afterwards" and (name := event.line.key.removeprefix(start)) in names
        ]


class Audit:
    """`scope` is a pattern for the keys, less the game's name, that must all have claims."""

    def __init__(self, game, scope, claims):
        self.start, self.claims, self.seen = f"{game}.", claims, set()
        own = (key.removeprefix(self.start) for key in catalogue("en") if key.startswith(self.start))
        self.keys = {key for key in own if re.match(scope, key)}
        self.tests_of = cache(self._tests_of)

    def _tests_of(self, key):
        claims = self.claims.get(key, {})
        return [
            (variant, [test for pattern, test in claims.items() if re.search(pattern, variant)])
            for variant in catalogue("en")[self.start + key]
        ]

    def unchecked(self):
        return [variant for key in sorted(self.keys) for variant, tests in self.tests_of(key) if not tests]

    def unused(self):
        return [
            (key, pattern)
            for key, claims in self.claims.items()
            for pattern in claims
            if key not in self.keys or not any(re.search(pattern, text) for text, _ in self.tests_of(key))
        ]

    def check(self, match, line, **circumstances):
        """Whichever variant the narrator might pick has to be true. So has each line inside this one."""
        for inner in line.values.values():
            if isinstance(inner, Line):
                self.check(match, inner, **circumstances | {"within": line})
        if (key := line.key.removeprefix(self.start)) not in self.keys:
            return
        self.seen.add(key)
        said = SimpleNamespace(**{"within": None} | circumstances | dict(line.values))
        for variant, tests in self.tests_of(key):
            assert all(test(match, said) for test in tests), (
                f"{variant!r} is untrue of {said} in {match.name}"
            )

    def follow(self, match, policy, leaving):
        """Plays the match, and checks all that is said and shown."""
        game, shown_in = match.game, None
        for command, events in match.play(policy, leaving):
            state, phase = match.state, play.phase_of(game, match.state)
            for event in events:
                reader = event.audience[0] if isinstance(event.audience, tuple) and event.audience else None
                self.check(match, event.line, me=reader)
            is_quiet = (
                shown_in == (state.round, phase.key) and not events and isinstance(command, play.Answer)
            )
            shown_in = (state.round, phase.key)
            for line in filter(None, (phase.detail, *game.scene(state).facts)):
                self.check(match, line)
            for player in [command.player] if is_quiet else state.stayers():
                self._check_phone(match, phase, player)
        for award in game.awards(match.state, match.journal.recap):
            self.check(match, award.reason, players=award.players)

    def _check_phone(self, match, phase, player):
        game, state = match.game, match.state
        secrets = game.secrets(state, player)
        is_idle = player in game.scene(state).alive and not play.owes_answer(game, state, player)
        hint = secrets.hint or phase.hint if is_idle or not phase.turns else None
        for line in filter(None, (hint, secrets.flash, *secrets.facts)):
            self.check(match, line, me=player)
        for card in filter(None, (secrets.card, *secrets.stash)):
            for line in card.facts:
                self.check(match, line, me=player, card=card)


def all_of(*tests):
    return lambda match, said: all(test(match, said) for test in tests)


def most(count_for):
    """The test of an award: these players, and no others, have the highest count, and it is the one given."""

    def test(match, said):
        counts = {player: count_for(match, player) for player in match.state.players}
        best = max(counts.values())
        return best == said.count > 0 and said.players == tuple(p for p in counts if counts[p] == best)

    return test
