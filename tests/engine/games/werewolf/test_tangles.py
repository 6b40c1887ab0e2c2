"""Where several roles meet."""

from tests.engine.games.werewolf.village import Village
from tests.engine.tabletop import Tabletop


def test_a_hunter_who_is_a_lover_dies_of_grief_and_still_shoots():
    game = Village("werewolf werewolf cupid hunter", 9).night(Cy="Di Ed", Ada="Ed")
    assert game.heard().index("found_dead") < game.heard().index("last_act.shoot")
    assert (game.dead, game.scene.ghosts) == (["Di", "Ed"], ())
    game.answer("Di", "Ada")
    assert game.listen().scene.ghosts == ("Ada", "Di", "Ed")


def test_a_shot_lover_takes_the_other_along_and_that_turns_the_wild_child():
    game = Village("werewolf hunter cupid wild-child", 9).night(Cy="Ed Flo", Di="Flo", Ada="Bo")
    game.answer("Bo", "Ed")
    assert (game.listen().dead, game.card("Di")[0]) == (["Bo", "Ed", "Flo"], "werewolf")


def test_a_witch_who_saves_the_cursed_keeps_them_in_the_village():
    game = Village("werewolf witch cursed").night(Ada="Cy", Bo="Cy")
    assert (game.dead, game.card("Cy"), game.card("Bo")[1]) == ([], ("cursed",), "Potions left: 0")


def test_a_bodyguard_against_two_attacks_takes_only_the_first():
    cast = "werewolf serial-killer bodyguard doctor"
    assert Village(cast).night(Ada="Gus", Bo="Gus", Cy="Gus").dead == ["Cy", "Gus"]
    assert Village(cast).night(Ada="Gus", Bo="Gus", Cy="Gus", Di="Cy").dead == ["Gus"]


def test_a_wild_child_whose_model_is_the_last_werewolf_keeps_the_game_going():
    game = Village("werewolf wild-child").night(Bo="Ada").condemn("Ada")
    assert (game.winners, game.card("Bo")) == ([], ("werewolf", "You hunt alone."))
    assert game.night(Bo="Gus").condemn("Bo").winners == ["Cy", "Di", "Ed", "Flo", "Gus"]


def test_a_mayor_on_trial_may_declare_but_has_no_vote_on_it():
    game = (
        Village("werewolf mayor", day="trial")
        .night()
        .vote("Bo", "Ada", "Cy", "Di")
        .use_power("Bo", "declare")
    )
    assert (game.state.stage, game.badges) == ("defence", {"Bo": "Mayor"})
    assert game.until("jury").question("Bo") is None
    game.vote("guilty", "Ada", "Cy", "Di").vote("spare", "Ed", "Flo", "Gus").listen()
    assert game.vote("Ada", "Bo", "Ed").scene.accused == "Ada"


def test_everyone_dead_at_once_is_a_win_for_no_team():
    game = Village("werewolf witch cupid serial-killer", 4).night(
        Ada="Bo", Bo="nobody Di", Cy="Ada Cy", Di="Ada"
    )
    assert (game.alive, game.winners, game.text(game.phase.title)) == ([], [], "No team wins")


def test_a_kill_of_the_box_during_the_hunters_shot_loses_nothing(tmp_path):
    box = Tabletop(7, folder=tmp_path, deck="werewolf:2,hunter:1,cupid:1").deal()
    (hunter,), (wolf, _), (cupid,) = map(box.holders, ("hunter", "werewolf", "cupid"))
    lover = box.holders("villager")[0]
    for player, targets in ((wolf, [lover]), (cupid, [lover, hunter])):
        box.wait_until(lambda player=player: box.view(player)["prompts"])
        for target in targets:
            box.answer(player, box.seat(target))
    box.wait_until(lambda: box.prompt(hunter, "shoot"))
    before = box.moderator.table.match.state

    box.restart()
    assert box.moderator.table.match.state == before
    box.press()
    box.answer(hunter, box.seat(wolf))
    box.wait_until(lambda: box.prompt(cupid, "vote"))
    assert {player["name"] for player in box.table["players"] if not player["alive"]} == {lover, hunter, wolf}
