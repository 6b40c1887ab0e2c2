import pytest

from engine.rules.refusals import Invalid
from tests.engine.games.egghunt.hunting import Hunt


def test_votes_are_open_and_changeable():
    hunt = Hunt()
    hunt.vote("Ada", "Bo")
    hunt.vote("Ada", "Cy")
    assert hunt.view("Ed").scene.votes == {"Ada": "Cy"}
    hunt.vote("Ada", "withdraw")
    assert hunt.view("Ed").scene.votes == {}


def test_a_vote_is_for_another_player():
    with pytest.raises(Invalid):
        Hunt().vote("Ada", "Ada")


def test_the_vote_that_makes_a_majority_is_the_hammer_and_ends_the_day():
    hunt = Hunt("", "", "", "", "golden", "")
    for voter, target in (("Ada", "Bo"), ("Bo", "Ed"), ("Cy", "Ed"), ("Di", "Ed")):
        hunt.vote(voter, target)
    assert hunt.phase.name == "day"
    hunt.vote("Ada", "Ed")
    assert (hunt.phase.name, hunt.owner("golden")) == ("night", "Ada")


def test_when_a_leaver_makes_a_majority_the_latest_vote_is_the_hammer():
    hunt = Hunt("golden", seats=6)
    for voter in ("Di", "Bo", "Cy", "Di"):
        hunt.vote(voter, "Ada")
    hunt.leave("Flo")
    assert hunt.owner("golden") == "Cy"


@pytest.mark.parametrize("end", [Hunt.timeout, Hunt.advance])
def test_on_the_clock_or_on_next_nobody_is_lynched(end):
    hunt = Hunt()
    hunt.vote("Ada", "Ed")
    hunt.vote("Bo", "Ed")
    assert hunt.phase.next.warning
    end(hunt)
    assert (len(hunt.alive), hunt.announced()) == (5, ["recap.votes", "no_verdict", "night"])


def test_dusk_is_the_lynch_then_poison_then_the_potato():
    hunt = Hunt("poison", "", "potato", seats=6)
    hunt.gift("Cy", "Di")
    hunt.night()
    hunt.use("Ada", "poison", "Bo")
    hunt.night()
    hunt.lynch("Flo", hammer="Ada")
    assert hunt.announced()[1:] == ["died.lynch", "remark.unopposed", "died.poison", "died.blast", "night"]


def test_poison_and_the_potato_are_settled_when_one_player_is_left():
    hunt = Hunt("poison", "holy", "potato")
    hunt.gift("Cy", "Ada")
    hunt.night()
    hunt.use("Ada", "poison", "Bo")
    hunt.leave("Ed")
    hunt.leave("Di")
    hunt.night()
    hunt.lynch("Cy", hammer="Ada")
    assert (hunt.alive, hunt.phase.key) == ([], "scores")
