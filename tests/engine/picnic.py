"""Picnic is a game for tests, with one question of a shape that none of the box's own games has.

Everyone blames two suspects at once, among the players and the wildlife, or passes.
"""

from engine.games import GAMES
from engine.rules.chance import chance
from engine.rules.game import BaseSettings, BaseState, Game, Guide
from engine.rules.options import Lineup
from engine.rules.phases import NextButton, Phase, PhaseName, Sky
from engine.rules.prompts import Choice, Prompt, player_choices
from engine.rules.results import Ending, Reveal
from engine.rules.seat_view import Card, Scene, Secrets
from engine.rules.traits import Traits
from engine.wording.catalogue import catalogue, in_tone, remote_wording
from engine.wording.languages import LANGUAGES
from engine.wording.lines import line
from engine.wording.tags import Tone

WORDS = {
    "title": "Picnic",
    "tagline": "One basket, and one wasp.",
    "ended_early": "Rained off",
    "hint": "Talk it over.",
    "guest": "Guest",
    "wasp": "Wasp",
    "ask.blame": "Whom do you blame?",
    "hen": "The hen",
    "wolf": "The wolf",
    "pass": "Pass",
    "next": "Skip",
    "over": "The picnic is over",
}


def words(key):
    return line(f"picnic.{key}")


WILDLIFE = (Choice("hen", words("hen"), art="chicken"), Choice("wolf", words("wolf"), art="werewolf"))
PASS = Choice("pass", words("pass"), minor=True)


class State(BaseState, kw_only=True):
    settings: BaseSettings
    wasp: str
    answers: dict[str, tuple[str, ...]] = {}


class Picnic(Game):
    id = "picnic"
    sizes = range(3, 11)
    traits = Traits()
    policies = {}
    settings_type = BaseSettings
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
        skip = NextButton(words("next"))
        return Phase(
            PhaseName.VOTE, "blame", words("title"), words("hint"), next=skip, turns=True, under=Sky.NIGHT
        )

    def prompts(self, state, player):
        choices = (*player_choices(state.players), *WILDLIFE, PASS)
        return (
            ()
            if player in state.answers
            else (Prompt("blame", "blame", words("ask.blame"), choices, pick=2),)
        )

    def answer(self, state, player, prompt, reply, out):
        state.answers[player] = (reply,)

    def answer_several(self, state, player, prompt, replies, out):
        state.answers[player] = replies

    def close(self, state, out):
        winners = tuple(p for p in state.stayers() if state.wasp in state.answers.get(p, ()))
        state.ending = Ending(winners, words("over"), self.end_early(state, out))

    def leave(self, state, player, out):
        pass

    def end_early(self, state, out):
        return tuple(Reveal(p, "villager", words(self.side(state, p))) for p in state.players)

    def scene(self, state):
        return Scene(state.players)

    def secrets(self, state, player):
        return Secrets(Card("villager", words(self.side(state, player)), words("tagline")))

    def side(self, state, player):
        return "wasp" if player == state.wasp else "guest"

    def awards(self, state, recap):
        return ()


def install(monkeypatch):
    """Lists the game and its words for the length of one test."""
    wordings = [each for code in LANGUAGES for each in (code, remote_wording(code))]
    catalogues = [
        catalogue(each) for each in (*wordings, *(in_tone(w, tone) for w in wordings for tone in Tone))
    ]
    monkeypatch.setitem(GAMES, Picnic.id, Picnic())
    for entries in catalogues:
        for key, text in WORDS.items():
            monkeypatch.setitem(entries, f"picnic.{key}", [text])
