"""Every story line, award, hint and note of many seeded games is checked against what happened."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.games.werewolf.roles import ROLES
from engine.rules import play
from engine.rules.events import Journal
from engine.rules.occasion import Occasion
from engine.rules.refusals import Refusal
from engine.wording.catalogue import catalogue
from engine.wording.lines import Line, line
from tests.engine.games.werewolf.truth import hint_claims, story_claims  # noqa: F401
from tests.engine.games.werewolf.truth.chronicle import Chronicle
from tests.engine.games.werewolf.truth.claims import CLAIMS, Moment, checks_of
from tests.engine.playing import NAMES

GAME, ENGLISH = GAMES["werewolf"], catalogue("en")
GAMES_OF_A_KIND = {"classic": 80, "party": 120, "chaos": 200, "custom": 900}
SECTIONS = ("say.story.", "say.win.", "wins.", "row.", "hint.", "flash.", "briefing.", "news.", "note.")
MUST_BE_CHECKED = {
    key
    for key in ENGLISH
    if key.startswith(tuple(f"werewolf.{section}" for section in SECTIONS))
    or (key.startswith("werewolf.award.") and key.endswith(".reason"))
} | set(CLAIMS)
# A custom deck is drawn mostly from one of these, so that the roles which get in each other's way meet.
TANGLES = (
    "doctor jailer bodyguard witch serial-killer vigilante elder cursed cupid",
    "hexer jailer cupid wild-child witch seer tracker",
    "cupid tanner executioner piper serial-killer hunter idiot",
    "cursed wild-child seer idiot gravedigger knight cub",
    "seer sorcerer apprentice fool knight cub",
    " ".join(ROLES),
)


def draw_settings(kind, head_count, rng):
    chosen = {"style": kind}
    if kind == "custom" or rng.random() < 0.5:
        options = (option for option in GAME.options(head_count) if option.kind != "count")
        chosen = {option.key: rng.choice(option.values) for option in options} | chosen
    if kind == "custom":
        roles = rng.sample(rng.choice(TANGLES).split(), rng.randint(2, min(6, head_count - 2)))
        chosen["deck"] = {role: ROLES[role].counts[1] for role in roles} | {"werewolf": rng.choice((1, 1, 2))}
    return checked_settings(GAME, chosen)


class Views(dict):
    """Each player's view, made when it is first asked for."""

    def __init__(self, state, journal):
        self.state, self.journal = state, journal

    def __missing__(self, player):
        return self.setdefault(player, play.seat_view(GAME, self.state, self.journal, player))


class Audit:
    """Plays one game with both kinds of bot, with leavers in some, and checks each line as it is shown."""

    def __init__(self, kind, seed):
        self.name, self.seen, self.untrue = f"{kind} {seed}", set(), []
        self.rng = rng = Random(self.name)
        self.state, events = self._deal(kind)
        self.past = Chronicle({player: hand.role for player, hand in self.state.hands.items()})
        self.journal, self.leaving = Journal(events), rng.choice((0, 0, 0.03))
        self.ending_early, self.cleverness = rng.choice((0,) * 9 + (0.03,)), rng.random()

    def _deal(self, kind):
        while True:
            players = tuple(NAMES[: self.rng.randint(5, 10)])
            occasion = Occasion(has_newcomers=True, last_first_out=players[:1])
            try:
                return play.start(
                    GAME, players, draw_settings(kind, len(players), self.rng), self.name, occasion
                )
            except Refusal:
                continue

    def play(self):
        while not self.state.ending:
            self.take(self._next_command())
        return self

    def _next_command(self):
        rng, state = self.rng, self.state
        if rng.random() < self.leaving and state.stayers():
            return play.Leave(rng.choice(state.stayers()))
        if rng.random() < self.ending_early:
            return play.EndEarly()
        for player in rng.sample(state.stayers(), len(state.stayers())):
            if rng.random() < 0.01:
                break
            if prompts := play.prompts_for(GAME, state, player):
                if prompts[0].kind == "guess":
                    return play.Answer(player, prompts[0].key, rng.choice(prompts[0].choices).id)
                policy = GAME.policies["clever" if rng.random() < self.cleverness else "random"]
                if move := policy(play.seat_view(GAME, state, self.journal, player), rng):
                    return play.Answer(player, move.prompt, move.choice)
        return play.Timeout() if play.phase_of(GAME, state).seconds else play.Advance()

    def take(self, command):
        state, past = self.state, self.past
        before = state.round, play.phase_of(GAME, state).key
        events = play.apply(GAME, state, command)
        self.journal.add(events)
        past.left, past.ended_early = set(state.left), isinstance(command, play.EndEarly)
        has_moved_on = before != (state.round, play.phase_of(GAME, state).key)
        if getattr(command, "prompt", None) == "news":
            past.just_read[command.player] = len(past.unread[command.player])
        while has_moved_on and past.just_read:
            reader, count = past.just_read.popitem()
            # News that comes after the card was held keeps the whole of it waiting.
            if count == len(past.unread[reader]):
                past.unread[reader] = []
        for event in events:
            if event.audience == "afterwards":
                past.add(event)
            elif event.cue == "dusk":
                past.nights.add(event.round)
        self._check_what_is_told(events)
        if state.ending:
            self._check_the_results()
        elif has_moved_on or isinstance(command, play.Leave):
            self._check_the_screens(state.stayers())
        elif state.night and isinstance(command, play.Answer):
            self._check_the_screens([command.player])

    def check(self, said, reader=None, views=None):
        if not isinstance(said, Line) or said.key not in MUST_BE_CHECKED:
            return
        self.seen.add(said.key)
        now = Moment(self.past, self.state, views, reader)
        for check, phrases in CLAIMS[said.key]:
            if not check(now, **said.values):
                self.untrue.append((said.key, f"{self.name}: {said.values} to {reader}, {phrases}"))
        for value in said.values.values():
            self.check(value, reader, views)

    def _check_what_is_told(self, events):
        for event in events:
            if event.audience == "table":
                self.check(event.line)
            elif event.audience != "afterwards":
                for reader in event.audience:
                    self.past.unread[reader].append(event.line.key.removeprefix("werewolf.note."))
                    self.check(event.line, reader)
        if any(event.line.key == "werewolf.say.story_begins" for event in events):
            self._check_the_story(events)

    def _check_the_story(self, events):
        """With the sentences that there was no room for, though those do not count as seen."""
        told = set(self.seen)
        for kept in self.state.highlights:
            self.check(kept.line)
        self.seen = told
        named = {event.line.values.get("player") for event in events if ".story." in event.line.key}
        if unnamed := set(self.past.converts()) - named:
            self.untrue.append(("a werewolf is never mentioned", f"{self.name}: {unnamed}"))

    def _check_the_screens(self, players):
        views = Views(self.state, self.journal)
        self.check(play.phase_of(GAME, self.state).hint)
        for player in players:
            secrets, helps = views[player].secrets, [prompt.help for prompt in views[player].prompts]
            for shown in (secrets.flash, secrets.card.text, *secrets.facts, *helps):
                self.check(shown, player, views)

    def _check_the_results(self):
        ending, recap = self.state.ending, self.journal.recap
        if ending.winners != self.past.winners():
            self.untrue.append(("the winners", f"{self.name}: {ending.winners}"))
        for said in (ending.headline, *(event.line for event in recap)):
            self.check(said)
        for row in ending.reveal:
            self.check(row.text, row.player)
        for award in GAME.awards(self.state, recap):
            for player in award.players:
                self.check(award.reason, player)


@cache
def audits(kind):
    return [Audit(kind, seed).play() for seed in range(GAMES_OF_A_KIND[kind])]


def variants_without_a_check():
    return [text for key in MUST_BE_CHECKED for text in ENGLISH[key] if not checks_of(key, text)]


def test_every_variant_has_a_check_and_every_check_a_variant():
    assert variants_without_a_check() == []
    phrases = [(key, phrase) for key in CLAIMS for _, phrases in CLAIMS[key] for phrase in phrases]
    assert [(key, phrase) for key, phrase in phrases if phrase not in " ".join(ENGLISH[key])] == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES_OF_A_KIND)
def test_everything_said_is_true(kind):
    untrue = defaultdict(list)
    for audit in audits(kind):
        for what, where in audit.untrue:
            untrue[what].append(where)
    assert {what: (len(cases), cases[0]) for what, cases in untrue.items()} == {}


@pytest.mark.slow
def test_every_line_that_has_a_check_is_seen():
    seen = set().union(*(audit.seen for kind in GAMES_OF_A_KIND for audit in audits(kind)))
    assert sorted(MUST_BE_CHECKED - seen) == []


def test_a_new_variant_without_a_check_would_be_noticed(monkeypatch):
    key, variant = "werewolf.say.story.first_victim", "The killing began with {players:name}."
    monkeypatch.setitem(ENGLISH, key, [*ENGLISH[key], variant])
    assert variants_without_a_check() == [variant]


def test_an_untrue_line_would_be_noticed():
    audit = Audit("classic", 0).play()
    audit.check(line("werewolf.say.story.survivors", count=len(audit.state.alive) + 1))
    assert [what for what, _ in audit.untrue] == ["werewolf.say.story.survivors"]
