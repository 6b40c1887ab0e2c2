from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows(lambda state, seat: state.hands[seat].marks.get("model"))


def test_the_wild_child_joins_the_pack_when_the_model_dies():
    game = Village("werewolf wild-child").night(Bo="Gus")
    assert game.card("Bo") == ("wild-child", "Your model: Gus") and game.called() == ["pack"]
    assert game.condemn("Gus").card("Bo") == ("werewolf", "Your pack: Ada")


def test_a_model_who_dies_on_the_first_night_counts():
    assert Village("werewolf wild-child").night(Ada="Gus", Bo="Gus").card("Bo")[0] == "werewolf"


def test_without_a_pick_the_model_is_drawn():
    models = {Village("werewolf wild-child", seed=str(seed)).night().card("Bo")[1] for seed in range(12)}
    assert len(models) > 3 and "Your model: Bo" not in models


def test_while_the_model_lives_the_wild_child_wins_with_the_village():
    assert "Bo" in Village("werewolf wild-child").night(Bo="Gus").condemn("Ada").winners


def test_a_model_who_leaves_turns_nobody():
    game = Village("werewolf wild-child").night(Bo="Gus")
    game.leave("Gus")
    assert game.night().card("Bo") == ("wild-child",)
    assert game.notes("Bo")[-1] == "Your model, Gus, has left the table. You stay with the village for good."
    assert "you will never turn" in game.text(game.view("Bo").secrets.card.text)
