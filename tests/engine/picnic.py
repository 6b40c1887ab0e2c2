"""Picnic is a game for tests, with no night and no deaths. It uses what the box's own games may not.

A leader names packers in the open, and they fill a basket in secret, which the wasp may spoil. After three
baskets everyone blames two suspects, among the players and the wildlife, or passes.
"""

from engine.games import GAMES
from engine.rules.chance import chance
from engine.rules.events import Moment
from engine.rules.game import BaseSettings, BaseState, Game, Guide, Move
from engine.rules.options import Lineup
from engine.rules.phases import NextButton, Phase, PhaseName, Sky
from engine.rules.prompts import Choice, Form, Prompt, player_choices
from engine.rules.results import Ending, Reveal
from engine.rules.seat_view import Card, Scene, Secrets
from engine.rules.track import PastEntry, Stop, StopState, Track
from engine.rules.traits import Traits
from engine.wording.catalogue import catalogue, remote_wording
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line

SIZES = (2, 3, 2)
WORDS = {
    "title": "Picnic",
    "tagline": "Three baskets, and one wasp.",
    "ended_early": "Rained off",
    "basket": "Basket {count}",
    "stop": "Basket {count}: {needed} packers",
    "blaming": "The way home",
    "baskets": "The baskets",
    "spoilt": "Spoilt: {count}",
    "packed": "Packed by {players:name}.",
    "leads": "{player:name} leads",
    "hint": "Talk it over.",
    "guest": "Guest",
    "wasp": "Wasp",
    "ask.packers": "Who packs the basket?",
    "ask.food": "What do you put in?",
    "ask.blame": "Whom do you blame?",
    "fresh": "A fresh egg",
    "rotten": "A bad egg",
    "hen": "The hen",
    "wolf": "The wolf",
    "pass": "Pass",
    "note": "You put something in.",
    "next": "Skip",
    "say.warn": "Not everyone has chosen.",
    "say.opened": "The basket is opened.",
    "say.result": "{count} bad eggs.",
    "say.home": "It is time to go home.",
    "over": "The picnic is over",
}


def words(key, **values):
    return line(f"picnic.{key}", **values)


FOOD = (Choice("fresh", words("fresh"), art="golden"), Choice("rotten", words("rotten"), art="poison"))
WILDLIFE = (Choice("hen", words("hen"), art="chicken"), Choice("wolf", words("wolf"), art="werewolf"))
PASS = Choice("pass", words("pass"), minor=True)
SKIP = NextButton(words("next"), words("say.warn"), after_seconds=60, must_hold=True)


class Settings(BaseSettings, frozen=True):
    talk_seconds: int = 0


class State(BaseState, kw_only=True):
    settings: Settings
    wasp: str
    leads: int = 0
    packers: tuple[str, ...] = ()
    answers: dict[str, tuple[str, ...]] = {}
    # Each basket's packers, and whether it was spoilt.
    baskets: list[tuple[tuple[str, ...], bool]] = []

    @property
    def leader(self):
        return self.players[self.leads % len(self.players)]

    @property
    def is_going_home(self):
        return len(self.baskets) == len(SIZES)

    @property
    def heading(self):
        if not self.round:
            return super().heading
        return words("blaming") if self.is_going_home else words("basket", count=self.round)


def at_random(view, rng):
    prompt = view.prompts[0]
    ids = [choice.id for choice in prompt.choices if not choice.minor]
    return Move(prompt.key, choices=tuple(rng.sample(ids, prompt.pick)))


class Picnic(Game):
    id = "picnic"
    sizes = range(3, 11)
    traits = Traits(many_rounds=True, track=True, bots_replace_leavers=True)
    policies = {"random": at_random, "clever": at_random}
    settings_type = Settings
    state_type = State

    def options(self, head_count):
        return ()

    def lineup(self, settings, head_count):
        return Lineup(words("tagline"))

    def guide(self, settings, head_count):
        return Guide((words("tagline"),), ())

    def deal(self, players, settings, seed):
        return State(seed=seed, players=players, settings=settings, wasp=chance(seed, "deal").choice(players))

    def introduce(self, state, out):
        pass

    def begin(self, state, out):
        state.round = 1

    def phase(self, state):
        title, hint = state.heading, words("hint")
        if state.is_going_home:
            return Phase(PhaseName.VOTE, "blame", title, hint, next=SKIP, turns=True, under=Sky.NIGHT)
        if state.packers:
            return Phase(PhaseName.VOTE, "pack", title, hint, next=SKIP, turns=True, awaited=state.packers)
        detail, seconds = words("leads", player=state.leader), state.settings.talk_seconds or None
        key = f"lead-{state.leads}"
        return Phase(PhaseName.DAY, key, title, hint, detail, seconds, next=SKIP, awaited=(state.leader,))

    def prompts(self, state, player):
        everyone = player_choices(state.players)
        if player in state.answers:
            return ()
        if state.is_going_home:
            return (Prompt("blame", "blame", words("ask.blame"), (*everyone, *WILDLIFE, PASS), pick=2),)
        if player in state.packers:
            return (Prompt("food", "food", words("ask.food"), FOOD, final=True),)
        if state.packers or player != state.leader:
            return ()
        size = SIZES[len(state.baskets)]
        return (Prompt("packers", "packers", words("ask.packers"), everyone, form=Form.PROPOSAL, pick=size),)

    def answer(self, state, player, prompt, reply, out):
        state.answers[player] = (reply,)
        out.tell((player,), "picnic.note")

    def answer_several(self, state, player, prompt, replies, out):
        if state.is_going_home:
            state.answers[player] = replies
        else:
            state.packers = replies

    def close(self, state, out):
        state.leads += 1
        if state.is_going_home:
            winners = tuple(p for p in state.stayers() if state.wasp in state.answers.get(p, ()))
            state.ending = Ending(winners, words("over"), self.end_early(state, out))
        elif state.packers:
            self._open_basket(state, out)

    def _open_basket(self, state, out):
        count = list(state.answers.values()).count(("rotten",))
        out.say("picnic.say.opened")
        out.mark(Moment.RESULT, "picnic.say.result", count=count)
        out.record("picnic.packed", players=state.packers)
        state.baskets.append((state.packers, count > 0))
        state.packers, state.answers = (), {}
        if state.is_going_home:
            out.mark(Moment.CHAPTER, "picnic.say.home")
        else:
            state.round += 1
            out.post("picnic.leads", player=state.leader)

    def leave(self, state, player, out):
        pass

    def end_early(self, state, out):
        return tuple(Reveal(p, "villager", words(self.side(state, p))) for p in state.players)

    def scene(self, state):
        states = {
            place: StopState.DARK if is_spoilt else StopState.LIT
            for place, (_, is_spoilt) in enumerate(state.baskets)
        }
        stops = tuple(
            Stop(size, states.get(place), words("stop", count=place + 1, needed=size))
            for place, size in enumerate(SIZES)
        )
        past = tuple(
            PastEntry(words("basket", count=place + 1), words("packed", players=packers))
            for place, (packers, _) in enumerate(state.baskets)
        )
        note = words("spoilt", count=sum(is_spoilt for _, is_spoilt in state.baskets))
        return Scene(state.players, track=Track(words("baskets"), stops, note, past))

    def secrets(self, state, player):
        return Secrets(Card("villager", words(self.side(state, player)), words("tagline")))

    def side(self, state, player):
        return "wasp" if player == state.wasp else "guest"

    def awards(self, state, recap):
        return ()


def install(monkeypatch):
    """Lists the game and its words for the length of one test."""
    catalogues = [catalogue(each) for code in LANGUAGES for each in (code, remote_wording(code))]
    monkeypatch.setitem(GAMES, Picnic.id, Picnic())
    for entries in catalogues:
        for key, text in WORDS.items():
            monkeypatch.setitem(entries, f"picnic.{key}", [text])
