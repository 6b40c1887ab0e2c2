"""What every game owes `engine.rules.play`, checked at each step of random play at every table size."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.games import checked_settings
from engine.rules import play
from engine.rules.events import Event, Journal
from engine.rules.prompts import Form
from engine.rules.refusals import Refusal
from engine.wording.catalogue import catalogue
from engine.wording.lines import Line
from engine.wording.translator import translator
from tests.engine.any_game import USUAL_SIZES, random_answer
from tests.engine.conformance.conduct import has_winners_if_it_must
from tests.engine.conformance.inputs import TEXTS, miscounted
from tests.engine.conformance.seeds import every_batch, every_game, random_settings

MOST_STEPS = 20_000
encode = msgspec.json.encode


def lines_in(thing):
    if isinstance(thing, Line):
        yield thing
    elif isinstance(thing, msgspec.Struct):
        yield from lines_in(msgspec.structs.astuple(thing))
    elif isinstance(thing, (tuple, list, dict)):
        for part in thing.values() if isinstance(thing, dict) else thing:
            if not isinstance(part, (str, int, type(None))):
                yield from lines_in(part)


class RandomGame:
    def __init__(self, game, head_count, seed):
        self.game, self.rng = game, Random(f"{game.id} {head_count} {seed}")
        self.names = {f"p{number}": f"Name{number}" for number in range(1, head_count + 1)}
        settings = checked_settings(game, random_settings(game, head_count, self.rng))
        self.state, events = play.start(game, tuple(self.names), settings, str(self.rng.random()))
        # The same game, never copied or saved, as the simulator plays it.
        self.unsaved, _ = play.start(game, tuple(self.names), settings, self.state.seed)
        self.journal, self.worded = Journal(events), set()
        self.word(events)

    def word(self, thing):
        for line in lines_in(thing):
            if (encoded := encode(line)) not in self.worded:
                self.worded.add(encoded)
                for variant in range(len(catalogue("en")[line.key])):
                    assert translator("en").text(line, self.names, variant).strip()

    def look(self, player):
        view = play.seat_view(self.game, self.state, self.journal, player)
        self.word((view.phase, view.scene, view.secrets, view.prompts))
        assert len({prompt.key for prompt in view.prompts}) == len(view.prompts)
        for prompt in view.prompts:
            assert bool(prompt.choices) != bool(prompt.text)
            assert len({choice.id for choice in prompt.choices}) == len(prompt.choices)
            assert all(choice.label or choice.id in self.names for choice in prompt.choices)
            assert prompt.pick == 1 or 1 < prompt.pick <= sum(not choice.minor for choice in prompt.choices)
        if not self.state.ending:
            self.check_traits(view)
        return view

    def check_traits(self, view):
        """A game that hid a trait would be spared the checks that go with it."""
        traits, prompts = self.game.traits, view.prompts
        shown = {
            "nights": view.phase.name == "night",
            "deaths": not set(self.state.stayers()) <= set(view.scene.alive),
            "many_rounds": view.round > 2,
            "eyes_shut": view.phase.secret,
            "open_votes": view.scene.votes or any(prompt.form == Form.SHOW_OF_HANDS for prompt in prompts),
            "text": any(prompt.text for prompt in prompts),
            "track": view.scene.track,
            "board": view.scene.board is not None,
        }
        hidden = [trait for trait in shown if shown[trait] and not getattr(traits, trait)]
        assert not hidden, f"{self.game.id} has {hidden}, and its traits do not say so."

    def listed(self, view):
        return [
            play.Answer(view.me, prompt.key, *reply)
            for prompt in view.prompts
            if prompt.pick == 1
            for reply in [(choice.id, None) for choice in prompt.choices] or [(None, self.rng.choice(TEXTS))]
        ] + [random_answer(view.me, p, self.rng) for p in view.prompts if p.pick > 1 for _ in p.choices]

    def unlisted(self, view):
        rng, anothers = self.rng, play.prompts_for(self.game, self.state, self.rng.choice(self.state.players))
        own = {prompt.key for prompt in view.prompts}
        wrong = [play.Leave("p999"), play.Answer(view.me, "no such prompt", view.me)]
        wrong += [
            play.Answer(view.me, p.key, p.choices[0].id) for p in anothers if p.choices and p.key not in own
        ]
        for prompt in view.prompts:
            ids = [choice.id for choice in prompt.choices]
            stray = rng.choice([choice for choice in (*self.names, "", "p999") if choice not in ids])
            too_much = "x" * (prompt.text.limit + 1 if prompt.text else 1)
            replies = [(stray, None), (None, None), (None, too_much), (rng.choice([*ids, stray]), "both")]
            wrong += [play.Answer(view.me, prompt.key, *reply) for reply in replies]
            wrong += [play.Answer(view.me, prompt.key, choices=each) for each in miscounted(prompt, stray)]
            if prompt.pick > 1:
                wrong += [play.Answer(view.me, prompt.key, c.id) for c in prompt.choices if not c.minor][:1]
        wrong += [play.Timeout()] * (view.phase.seconds is None) + [play.Advance()] * (
            view.phase.next is None
        )
        return rng.sample(wrong, min(3, len(wrong)))

    def choose(self, view):
        rng, phase = self.rng, view.phase
        if rng.random() < 0.02 / len(self.names):
            return play.Leave(view.me)
        if rng.random() < (1 if phase.is_interlude else 0.25 / len(self.names)):
            endings = [play.Timeout()] * (phase.seconds is not None) + [play.Advance()] * (
                phase.next is not None
            )
            assert endings, f"Neither a clock nor Next can end {phase.key}."
            return rng.choice(endings)
        if view.prompts and rng.random() < 0.8:
            move = self.game.policies[rng.choice(("random", "clever"))](view, rng)
            self.word(move)
            return move and play.answer_of(view.me, move)
        return rng.choice(self.listed(view) or [None])

    def take(self, command, view):
        game, before = self.game, encode(self.state)
        for wrong in self.unlisted(view):
            with pytest.raises(Refusal) as refused:
                play.apply(game, self.state, wrong)
            self.word(refused.value.line)
        if listed := self.listed(view):
            self.word(play.step(game, self.state, self.rng.choice(listed))[1])
        after, events = play.step(game, self.state, command)
        assert encode(self.state) == before, f"{command}, or a refusal, changed the state that it was given."

        assert play.apply(game, self.unsaved, command) == events
        assert encode(self.unsaved) == encode(after), f"Saving and loading changed what {command} did."
        # As the store does it.
        self.state = msgspec.convert(msgspec.json.decode(encode(after)), game.state_type)
        stored = msgspec.json.decode(encode(events), type=list[Event])
        assert [replace(e, fact=e.fact and msgspec.convert(e.fact, game.fact_type)) for e in stored] == events
        assert all(event.heading for event in events if event.audience != "table")
        self.journal.add(events)
        self.word(events)

    def play(self):
        for _ in range(MOST_STEPS):
            view = self.look(self.rng.choice(self.state.players))
            if self.state.ending:
                return
            if command := self.choose(view):
                self.take(command, view)
        pytest.fail(f"It has not ended after {MOST_STEPS} steps.")


@every_game
def test_it_takes_a_table_of_any_usual_size(game):
    assert set(USUAL_SIZES) <= set(game.sizes)


@every_game
def test_a_game_that_hides_its_traits_is_found_out(game, monkeypatch):
    for trait in (each for each in ("nights", "deaths", "many_rounds") if getattr(game.traits, each)):
        with monkeypatch.context() as patched, pytest.raises(AssertionError, match=f"has ..{trait}"):
            patched.setattr(type(game), "traits", replace(game.traits, **{trait: False}))
            for seed in range(10):
                RandomGame(game, USUAL_SIZES[-1], seed).play()


@pytest.mark.slow
@every_batch
@every_game
def test_random_play_keeps_to_the_interface_and_ends_with_winners(game, batch):
    for head_count in game.sizes:
        played = RandomGame(game, head_count, batch)
        played.play()
        state = played.state
        assert set(state.ending.winners) <= set(state.players) - set(state.left)
        assert has_winners_if_it_must(game, state)
        assert sorted(row.player for row in state.ending.reveal) == sorted(state.players)
        played.word((state.ending, game.awards(state, played.journal.recap)))
        for player in state.players:
            assert not played.look(player).prompts
        for command in (play.Timeout(), play.Advance(), play.Leave("p1"), play.Answer("p1", "vote", "p2")):
            with pytest.raises(Refusal):
                play.step(game, state, command)
