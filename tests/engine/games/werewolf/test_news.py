"""When everyone holds their card for news, and how seldom a villager has to touch their phone."""

from random import Random

import msgspec
import pytest

from engine.games.werewolf.roles import ROLES
from engine.runtime.migrations.version_3 import werewolf as migration
from tests.bench import tapping
from tests.engine.games.werewolf.village import Village

NONE, SOME = "You have no news.", "You have news. It is in your latest notes."


def checks(game):
    return game.heard().count("news")


def test_the_result_screen_of_a_turn_has_the_nights_news_and_dawn_has_no_other_check():
    game = Village("werewolf cupid seer", night="brisk").until("news", Ada="Gus", Bo="Di Ed", Cy="Ada")
    assert (game.phase.turns, game.dead) == (True, []) and game.said().startswith("Hold your cards.")
    assert game.flash("Cy") == "Ada is a werewolf." and all(map(game.flash, game.players))
    assert [game.question(player) for player in game.players] == [game.question("Ada")] * 7
    assert [player for player in game.players if NONE not in game.card(player)] == ["Di", "Ed"]
    for player in game.players:
        game.answer(player, "ready")
    assert game.state.stage == "daybreak"
    assert (game.listen().dead, game.phase.key, checks(game)) == (["Gus"], "day", 1)
    assert checks(game.condemn("Flo").night()) == 1


def test_the_cursed_learn_it_there_and_the_seers_result_is_still_of_how_things_stood():
    game = Village("werewolf cursed seer", night="brisk").until("news", Ada="Bo", Cy="Bo")
    assert game.card("Bo")[0] == "werewolf" and SOME in game.card("Bo")
    assert game.flash("Cy") == game.notes("Cy")[0] == "Bo is not a werewolf."
    assert checks(game.listen()) == 1


def test_a_victim_who_leaves_at_the_result_screen_holds_nobody_up():
    game = Village("werewolf cupid", night="brisk").until("news", Ada="Gus")
    for player in game.players[:-1]:
        game.answer(player, "ready")
    game.leave("Gus")
    assert game.state.stage == "daybreak" and game.listen().dead == ["Gus"]


def test_a_night_of_calls_has_its_news_after_dawn():
    game = Village("werewolf cupid").until("news", Bo="Cy Di", Ada="Gus")
    assert (game.dead, game.question("Gus")) == (["Gus"], None)
    assert [player for player in game.alive if NONE not in game.card(player)] == ["Cy", "Di"]


@pytest.mark.parametrize(("condemned", "expected"), [(None, 0), ("Gus", 1)])
def test_dusk_has_a_check_only_if_the_day_could_have_changed_a_role(condemned, expected):
    game = Village("werewolf wild-child").night(Bo="Cy")
    before = checks(game)
    if condemned:
        game.condemn(condemned)
    assert checks(game.until("nightfall")) - before == expected


@pytest.mark.parametrize(
    ("reveal", "condemned", "expected"), [(True, "Gus", 0), (True, "Bo", 1), (False, "Gus", 1)]
)
def test_the_apprentice_costs_a_check_only_if_the_seer_may_be_gone(reveal, condemned, expected):
    game = Village("werewolf seer apprentice", reveal=reveal).night().condemn(condemned)
    assert checks(game.until("nightfall")) == expected


def test_whoever_missed_their_news_is_pointed_to_it_next_time():
    game = Village("werewolf cupid tracker", 8).night(Bo="Di Ed").until("news")
    assert SOME in game.card("Di")


@pytest.mark.parametrize("role", ROLES)
def test_a_quiet_first_night_has_a_check_only_if_it_could_have_brought_news(role):
    bearers = "cupid cursed wild-child piper tracker jailer hexer"
    assert checks(Village(f"werewolf seer {role}", 8).night()) == (role in bearers.split())


@pytest.mark.parametrize("night", ["narrated", "brisk", "quick"])
@pytest.mark.parametrize(
    "role", ["cupid", "cursed", "wild-child", "apprentice", "executioner", "gravedigger", "tracker", "jailer"]
)
def test_no_night_or_day_begins_with_news_that_nobody_was_pointed_to(role, night):
    rng = Random(role + night)
    game = Village(f"werewolf seer {role}", 6, role + night, night=night, reveal=rng.choice([True, False]))
    while not game.state.ending:
        before = game.state.part
        game.take_a_bots_step(rng)
        if game.state.part != before and game.state.part in ("night", "day"):
            assert not any(game.state.hands[player].has_news for player in game.alive)


@pytest.mark.parametrize("stage", ["results", "daybreak"])
def test_a_game_that_version_2_stored_late_in_the_night_still_has_its_check_at_dawn(stage):
    game = Village("werewolf cupid", night="brisk").until("turn", Ada="Gus")
    game.state.night.picks["Bo"] = {"bind": "Cy", "bind-again": "Di"}
    game.state.enter("results")
    game.until(stage)
    stored = msgspec.to_builtins(game.state)
    del stored["is_news_due"], stored["dead_at_dusk"]
    migration.upgrade(stored, [])
    game.state = msgspec.convert(stored, game.game.state_type)
    assert SOME in game.until("news").card("Cy") and game.state.round == 1


def test_a_villager_touches_the_phone_half_as_often_in_a_party_game_for_twelve():
    assert 2 < tapping.villagers_touches(12, games=20) <= tapping.BEFORE[12] / 2
