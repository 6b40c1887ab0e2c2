"""In every game, a menu offers just the settings that have an effect, and no other strikes later."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.rules.occasion import Occasion
from engine.rules.refusals import Refusal
from engine.table.controls.menu_items import walk
from engine.table.controls.menus import menu
from engine.table.queries import lobby
from engine.table.state import commands as c
from tests.engine.any_game import random_answer
from tests.engine.tabletop import Tabletop

WITH_SETTINGS = {game.id: game for game in GAMES.values() if game.options(9)}
every_game = pytest.mark.parametrize("game", WITH_SETTINGS.values(), ids=list(WITH_SETTINGS))
DECKS = ({"werewolf": 1, "witch": 1}, {"werewolf": 2, "doctor": 1})


def offered(box):
    """Each setting's items, by its key. The box's menu and the phone's are the same."""
    on_phone, on_box = (
        {
            item.id.removeprefix("settings/"): [inner.id for inner in item.items]
            for item in walk(menu(box.moderator.table, key))
            if item.id.startswith("settings/") and item.items
        }
        for key in ("Ada", "")
    )
    assert on_phone == on_box
    return on_phone


def chosen(box):
    return lobby.chosen_settings(box.moderator.table)


def change_something(box, rng):
    game, items = box.moderator.table.game, offered(box)
    if game.own_deck and rng.random() < 0.15:
        box.attempt(c.ChangeDeck("Ada", counts=rng.choice(DECKS)))
    else:
        key = next(iter(items)) if rng.random() < 0.25 else rng.choice(list(items))
        box.attempt(c.ChooseItem("Ada", rng.choice(items[key])))


def three_rounds(game, settings, head_count, seed):
    """All that is said, shown and asked when everyone answers at random, once in each phase."""
    players, rng = tuple(f"p{seat}" for seat in range(head_count)), Random(seed)
    try:
        state, seen = play.start(game, players, settings, seed, Occasion(last_first_out=players[:1]))
    except Refusal:
        return None
    while not state.ending and state.round <= 3:
        opened = state.round, (phase := play.phase_of(game, state))
        seen.append(phase)
        for player in players:
            prompts = play.prompts_for(game, state, player)
            seen.append((prompts, game.secrets(state, player)))
            if prompts and prompts[0].choices and (state.round, play.phase_of(game, state)) == opened:
                seen += play.apply(game, state, random_answer(player, prompts[0], rng))
        if (state.round, play.phase_of(game, state)) == opened:
            seen += play.apply(game, state, play.Timeout() if phase.seconds else play.Advance())
    return seen


def has_effect(game, settings, option, head_count, seeds):
    others = [value for value in option.values if value != getattr(settings, option.key)]
    for seed in map(str, range(seeds)):
        as_it_is = three_rounds(game, settings, head_count, seed)
        changed = (replace(settings, **{option.key: value}) for value in others)
        if any(three_rounds(game, each, head_count, seed) != as_it_is for each in changed):
            return True
    return False


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("head_count", [6, 9])
def test_a_setting_is_offered_if_and_only_if_it_has_an_effect(game, head_count):
    box, rng, tried = Tabletop(head_count, game.id), Random(head_count), set()
    for _ in range(150):
        change_something(box, rng)
        settings, items = chosen(box), offered(box)
        case = tuple(items), getattr(settings, next(iter(items)))
        if case in tried or lobby.obstacle(box.moderator.table):
            continue
        tried.add(case)
        # A card fills in other settings, so it is never without effect.
        for option in (option for option in game.options(head_count) if not option.as_cards):
            is_offered = option.key in items
            effect = has_effect(game, settings, option, head_count, 60 if is_offered else 2)
            assert effect == is_offered, (option.key, settings)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_setting_that_comes_back_into_the_menu_comes_back_as_it_is_by_default(game, seed):
    rng = Random(seed)
    box = Tabletop(9, game.id)
    for _ in range(60):
        if rng.random() < 0.2:
            by_script = {option.key: rng.choice(option.values) for option in game.options(9)}
            box.attempt(c.Setup("Ada", game.id, by_script))
        before = offered(box)
        change_something(box, rng)
        cards = {
            option.key: getattr(chosen(box), option.key) for option in game.options(9) if option.as_cards
        }
        for key in offered(box).keys() - before.keys():
            assert getattr(chosen(box), key) == getattr(checked_settings(game, cards), key), key


def test_every_party_deck_has_the_doctor_whose_rules_are_offered():
    game = GAMES["werewolf"]
    for head_count in game.sizes:
        assert "doctor" in game.deal(tuple(map(str, range(head_count))), game.settings_type("party"), "").deck


def test_a_script_may_set_classics_counts_under_party_and_they_never_strike():
    box = Tabletop(9, style="party", werewolves=4, seer=0)
    assert box.table["settings"]["werewolves"] == 4 and not {"werewolves", "doctor", "seer"} & set(
        offered(box)
    )
    box.choose("settings/style/classic")
    assert box.table["lineup"] == "2 werewolves, a doctor, a seer and 5 villagers"


def test_the_night_is_not_offered_while_shared_phones_decide_it():
    box = Tabletop(6)
    box.do(c.Join("Ada", "Kim", "unused", another=True))
    assert "night" not in offered(box) and box.table["settings"]["night"] == "quick"
