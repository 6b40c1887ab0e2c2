"""Werewolf's roles on one screen in the middle, and on phones that are passed round."""

from engine.table.state import commands
from tests.engine.sharing import SharedTable


def call(box, name):
    box.wait_until(lambda: box.table["detail"] == name and box.view("Ada")["prompts"])
    return box.view("Ada")["prompts"][0]


def reach_for_the_screen(box, *choices):
    for choice in choices:
        box.do(commands.Act("Ada", box.view("Ada")["prompts"][0]["id"], choice))


def dead(box):
    return {player["name"] for player in box.table["players"] if not player["alive"]}


def test_on_one_screen_cupid_picks_twice_the_witch_is_told_the_victim_and_the_dead_hunter_shoots():
    box = SharedTable([9], settings={"deck": "werewolf:2,cupid,witch,hunter"}).deal()
    (hunter,), (wolf, _), (lover, *_) = map(box.holders, ("hunter", "werewolf", "villager"))
    call(box, "Werewolves")
    reach_for_the_screen(box, box.seat(lover))
    call(box, "Cupid")
    reach_for_the_screen(box, box.seat(lover), box.seat(hunter))
    assert call(box, "Witch")["help"] == f"The pack has chosen {lover}."
    box.until_phase("day")
    assert (dead(box), box.view("Ada")["prompts"]) == ({lover, hunter}, [])
    assert box.open(hunter)["prompts"][0]["kind"] == "shoot"
    box.answer("Ada", box.seat(wolf))
    box.until_turns()
    assert dead(box) == {lover, hunter, wolf}


def test_a_trial_is_opened_by_a_show_of_hands_and_its_ballot_goes_round():
    box = SharedTable([4, 3], settings={"day": "trial", "first_night": "peaceful"}).deal().until_turns()
    box.pass_round()
    box.until_phase("day")
    for prompt in box.view("Ada")["prompts"][1:]:
        box.do(commands.Act("Ada", prompt["id"], box.seat("Ada")))
    box.until_turns()
    assert (box.table["accused"], box.view("Ed")["prompts"]) == (box.seat("Ada"), [])
    box.pass_round()
    box.wait_until(lambda: dead(box) == {"Ada"}, limit=30)
