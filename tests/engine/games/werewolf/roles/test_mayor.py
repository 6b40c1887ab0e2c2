from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

KNOWS = Knows()


def test_once_declared_the_mayors_vote_counts_twice_and_so_does_the_threshold():
    game = Village("werewolf werewolf mayor").night().use_power("Cy", "declare")
    assert (game.badges, game.scene.weights, game.scene.majority) == ({"Cy": "Mayor"}, {"Cy": 2}, 5)
    assert game.vote("Ada", "Cy", "Di", "Ed", "Flo").listen().dead == ["Ada"]


def test_declaring_can_itself_decide_the_vote():
    game = Village("werewolf werewolf mayor", 8).night().vote("Ada", "Cy", "Di", "Ed", "Flo")
    assert game.use_power("Cy", "declare").listen().dead == ["Ada"]


def test_a_declared_mayor_counts_twice_on_a_ballot():
    game = Village("werewolf mayor", day="ballot").night().until("ballot").vote("Ada", "Bo").vote("Bo", "Ada")
    game.vote("Ada", "Cy").vote("Bo", "Di").use_power("Bo", "declare").timeout()
    assert game.listen().dead == ["Ada"]


def test_every_living_player_has_the_same_control_and_only_the_mayors_does_anything():
    game = Village("werewolf mayor").night(Ada="Gus")
    controls = {player: game.view(player).prompts[-1] for player in game.alive}
    assert {(c.key, c.kind, c.title.key, c.aside, c.final, c.behind_card) for c in controls.values()} == {
        ("power", "power", "werewolf.ask.power", True, True, True)
    }
    assert [player for player, control in controls.items() if len(control.choices) > 1] == ["Bo"]
    before = game.state
    assert game.use_power("Cy", "nobody").use_power("Bo", "nobody").state == before


def test_the_mayor_declares_only_once():
    game = Village("werewolf mayor").night().use_power("Bo", "declare")
    assert game.view("Bo").prompts[-1] == game.view("Cy").prompts[-1]
