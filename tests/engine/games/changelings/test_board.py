"""The board of claims."""

import pytest

from engine.rules.refusals import Invalid, Refusal
from engine.table.state import commands
from tests.engine.games.changelings.village import Village
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop


@pytest.fixture
def village():
    return Village("werewolf seer prankster villager villager villager").night()


@pytest.mark.parametrize(
    ("choices", "text"),
    [
        ("was seer", "I was the seer."),
        ("is Bo werewolf", "Bo is a werewolf."),
        ("is Ada villager", "Now I am a villager."),
        ("saw Cy villager", "I saw that Cy was a villager."),
        ("saw centre-2 werewolf", "I saw that center card 2 was a werewolf."),
        ("swapped Bo Cy", "I swapped the cards of Bo and Cy."),
        ("swapped Ada Cy", "I swapped cards with Cy."),
        ("swapped Cy Ada", "I swapped cards with Cy."),
        ("swapped Ada centre-3", "I swapped with center card 3."),
        ("saw Bo back back was seer", "I was the seer."),
    ],
)
def test_anything_can_be_claimed_and_nothing_is_checked(village, choices, text):
    village.pin("Ada", *choices.split())
    assert village.board() == [f"Ada: {text}"]


def test_everyone_is_offered_the_same_and_only_the_cards_in_the_deck(village):
    for player in village.players:
        village.pin(player, "was")
        assert village.choices(player) == ["werewolf", "seer", "prankster", "villager", "back"]
    with pytest.raises(Invalid):
        village.pin("Ada", "tanner")
    assert village.board() == []


def test_a_new_claim_replaces_one_on_the_same_subject(village):
    village.pin("Ada", "was", "seer", "is", "Bo", "werewolf", "is", "Cy", "werewolf")
    village.pin("Bo", "was", "seer")
    village.pin("Ada", "was", "villager", "is", "Bo", "seer")
    assert village.board() == [
        "Ada: Cy is a werewolf.",
        "Bo: I was the seer.",
        "Ada: I was a villager.",
        "Ada: Bo is the seer.",
    ]


def test_a_player_takes_down_only_their_own_and_has_to_once_they_have_four(village):
    village.pin("Bo", "was", "seer")
    assert "take-down" not in village.choices("Ada")
    village.pin("Ada", "was", "seer", "is", "Bo", "seer", "is", "Cy", "seer", "swapped", "Bo", "Cy")
    assert village.choices("Ada") == ["0", "1", "2", "3"]
    village.pin("Ada", "1", "take-down", "0")
    assert [claim[:7] for claim in village.board()] == ["Bo: I w", "Ada: Cy", "Ada: I "]


def test_a_double_tap_does_not_land_on_the_next_step(village):
    first = village.view("Ada").prompts[0].key
    village.pin("Ada", "swapped", "back")
    with pytest.raises(Refusal, match="has closed"):
        village.answer("Ada", "was", prompt=first)


def test_the_board_stays_up_for_the_vote_and_goes_into_the_recap(village):
    village.pin("Ada", "was", "seer")
    assert village.until("vote").board() == ["Ada: I was the seer."]
    assert [prompt.kind for prompt in village.view("Ada").prompts] == ["vote"]
    assert "Ada claimed: I was the seer." in village.vote().recap()


def pin(box, key, seat, *choices):
    for choice in choices:
        prompt = next(prompt for prompt in box.view(key)["prompts"] if prompt["seat"] == seat)
        box.do(commands.Act(key, prompt["id"], choice))


def test_each_reader_has_it_in_their_own_language_and_it_outlasts_a_restart(tmp_path):
    box = Tabletop(3, "changelings", folder=tmp_path).deal()
    assert box.table["board"] is None
    box.until_phase("day")
    box.do(commands.ChangeSeat("Bo", language="de"))
    pin(box, "Cy", "p3", "is", "p1", "werewolf", "was", "seer")
    box.restart()
    row = {"player": "p3", "art": "seer", "claims": ["Ada is a werewolf.", "I was the seer."]}
    assert box.table["board"] == [row]
    assert box.view("Bo")["table"]["board"][0]["claims"] == ["Ada ist ein Werwolf.", "Ich war die Seherin."]
    box.store.close()


def test_a_shared_phone_takes_each_players_claims_on_its_cover():
    box = SharedTable([3], "changelings")
    box.press()
    box.pass_round()
    box.until_phase("day")
    (key,) = box.phones
    pin(box, key, "p2", "was", "seer")
    assert box.view(key)["you"] is None and not box.view(key)["cover"]["peeks"]
    assert [row["player"] for row in box.table["board"]] == ["p2"]


def test_bots_have_pinned_their_stories_before_people_have_talked_for_long():
    box = Tabletop(2, "changelings")
    box.choose("bots/3")
    box.deal().until_phase("day").wait(30)
    assert [row["player"] for row in box.table["board"]] == ["p3", "p4", "p5"]
