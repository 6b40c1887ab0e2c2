"""No two choices on a screen or in the voice are alike, whatever the guests are called."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

import pytest

from device.spelling import BoxSpelling
from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.rules.refusals import Refusal
from engine.runtime.store import DATABASE, Store
from engine.table.state.choice_words import word_like
from engine.table.state.commands import ChangeSeat, Join
from engine.table.state.spelling import sound_of, spoken_names
from engine.wording.catalogue import catalogue
from engine.wording.languages import LANGUAGES
from engine.wording.translator import translator
from tests.engine.any_game import random_answer
from tests.engine.conformance.seeds import every_game, random_settings
from tests.engine.playing import NAMES
from tests.engine.tabletop import Tabletop

LAST_RELEASE = Path(__file__).parents[1] / "saved" / "version-2"


@cache
def screens(game_id):
    """Every seat's prompts, all through a few games in which everyone answers at random."""
    game, rng, seen = GAMES[game_id], Random(1), {}
    for seed in range(25):
        players = tuple(NAMES[:9])
        settings = checked_settings(game, random_settings(game, 9, rng, cards=("cupid", "cub", "knight")))
        state, _ = play.start(game, players, settings, str(seed))
        while not state.ending and state.round < 4:
            opened = state.round, (phase := play.phase_of(game, state)).key
            for player in players * 3:
                prompts = play.prompts_for(game, state, player)
                seen[repr(prompts)] = prompts
                if prompts and (prompt := rng.choice(prompts)).choices:
                    play.apply(game, state, random_answer(player, prompt, rng))
                if (state.round, play.phase_of(game, state).key) != opened:
                    break
            else:
                play.apply(game, state, play.Timeout() if phase.seconds else play.Advance())
    return list(seen.values())


def button_of(aside):
    return aside.choices[0].label if len(aside.choices) == 1 and not aside.final else aside.title


def names_players(prompt):
    return prompt.among or any(choice.label is None for choice in prompt.choices)


@every_game
def test_every_choice_that_stands_beside_names_is_refused_as_a_name_in_every_language(game):
    beside = []
    for prompts in screens(game.id):
        for prompt in filter(names_players, prompts):
            beside += (choice.label for choice in prompt.choices if choice.label)
            if not prompt.aside:
                beside += (button_of(each) for each in prompts if each.aside and not button_of(each).values)
    assert beside or not game.beside_names
    box = Tabletop(1)
    for label in {repr(label): label for label in beside}.values():
        for language in LANGUAGES:
            refusal = box.attempt(Join("", translator(language).text(label), "new"))
            assert isinstance(refusal, Refusal), label


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_choices_of_a_prompt_read_alike_unless_they_are_the_same_thing(game, language):
    words, names = translator(language), {name: name for name in NAMES}
    for prompt in (prompt for prompts in screens(game.id) for prompt in prompts):
        labels = {repr(choice.label): choice.label for choice in prompt.choices if choice.label}
        assert len({sound_of(words.text(label, names)) for label in labels.values()}) == len(labels), prompt


@pytest.mark.parametrize(
    "name",
    [
        "Nobody",
        " NOBODY! ",
        "N\u043ebody",
        "Nobody 🐺",
        "No one",
        "Niemanden",
        "Nádie",
        "Nikto",
        "Back",
        "取消",
    ],
)
def test_a_choice_is_refused_at_the_door_in_a_rename_and_as_a_respelling(name):
    box = Tabletop(2)
    for command in (Join("", name, "new"), ChangeSeat("Bo", name=name), ChangeSeat("Bo", say_as=name)):
        with pytest.raises(Refusal, match="which is a choice in the games"):
            box.do(command)


def test_ordinary_names_and_the_bots_are_not_taken_for_choices():
    bots = [name for language in LANGUAGES for name in catalogue(language)["table.bot_names"]]
    for name in (*NAMES, *bots, "Nadia", "Mr Nobody", "Inocente", "Fan Hui", "Nikita", "???", "🐺"):
        assert word_like(name, BoxSpelling()) is None, name


def test_the_voice_never_calls_a_saved_guest_by_its_own_word_for_nobody():
    assert spoken_names({"p1": "Nikto"}, BoxSpelling(), "ru") == {"p1": "Nikto 2"}


@pytest.mark.parametrize("game", sorted(file.stem for file in LAST_RELEASE.glob("*.db")))
def test_such_a_name_from_the_last_release_gets_a_number_everywhere(tmp_path, game):
    shutil.copy(LAST_RELEASE / f"{game}.db", tmp_path / DATABASE)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database, database:
        column = [row[1] for row in database.execute("PRAGMA table_info(party)")][-1]
        party = json.loads(database.execute(f"SELECT {column} FROM party").fetchone()[0])
        for seat, name in (("p1", "Nobody"), ("p2", "Nobody 2"), ("p3", "Nadie")):
            party["seats"][seat]["name"] = party["match"]["names"][seat] = name
        party["seats"]["p2"]["say_as"] = "niemand"
        database.execute(f"UPDATE party SET {column} = ?", (json.dumps(party),))
    with closing(Store(tmp_path)) as store:
        party = store.open().evening.party
    seats = [party.seats[seat] for seat in ("p1", "p2", "p3")]
    assert [seat.name for seat in seats] == ["Nobody 3", "Nobody 2", "Nadie 2"] and not seats[1].say_as
    assert all(party.match.names[seat.id] == seat.name for seat in seats)
