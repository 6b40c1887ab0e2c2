from engine.rules.chance import chance
from tests.engine.games.werewolf.knowing import Knows, answer_at_once
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(
    lambda state, seat: answer_at_once(
        state, seat, "see", lambda target: chance(state.seed, "fool", target).random() < 0.5
    ),
    own=("imagined_werewolf", "imagined_innocent"),
)


def test_the_fools_card_is_the_seers():
    game = Village("werewolf seer fool", night="brisk")
    assert game.view("Bo").secrets == game.view("Cy").secrets


def test_each_vision_is_a_coin_toss_that_is_the_same_for_the_same_target():
    notes = [
        Village("werewolf seer fool", seed=str(seed)).night(Cy="Ada").night(Cy="Ada").notes("Cy")
        for seed in range(40)
    ]
    assert all(first == second for first, second in notes)
    assert 10 < notes.count(["Ada is a werewolf."] * 2) < 30


def test_the_two_are_called_as_first_and_second_seer_in_an_order_that_is_drawn():
    firsts = set()
    for seed in range(10):
        game = Village("werewolf seer fool", seed=str(seed)).until("first-seer")
        (first,) = filter(game.question, game.players)
        assert game.card(first) == ("seer", "You are called as: First seer")
        firsts.add(first)
    assert firsts == {"Bo", "Cy"}


def test_both_calls_stay_until_both_are_revealed_dead():
    game = Village("werewolf seer fool", 9, reveal=True).night(Ada="Cy")
    assert game.badges == {"Cy": "Fool"}
    assert game.called() == ["pack", "first-seer", "second-seer"]
    assert game.condemn("Bo").called() == ["pack"]
