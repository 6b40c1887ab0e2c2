from tests.engine.games.egghunt.hunting import Hunt


def test_nosy_learns_whom_a_player_visited():
    hunt = Hunt("nosy", "magnet")
    hunt.night(Ada="follow Bo", Bo="Ed")
    assert hunt.told("Ada") == ["Bo visited Ed."]


def test_nosy_learns_who_else_visited_a_player_in_seat_order():
    hunt = Hunt("nosy", "magnet", "golden")
    hunt.night(Ada="watch Ed", Bo="Ed", Cy="judge Ed")
    assert hunt.told("Ada") == ["Ed was visited by Bo and Cy."]


def test_a_blocked_cancelled_or_self_aimed_action_is_no_visit():
    hunt = Hunt("nosy", "sneaky", "annoying", "magnet", "lawful", "love")
    hunt.night(Ada="watch Flo", Bo="Di", Cy="Ed", Di="Flo", Ed="Flo", Flo="Flo")
    assert hunt.told("Ada") == ["Nobody else visited Flo."]


def test_an_action_that_meets_a_shield_is_still_a_visit():
    hunt = Hunt("nosy", "possessed", "chicken")
    hunt.night(Ada="follow Bo", Bo="Cy", Cy="")
    assert hunt.told("Ada") == ["Bo visited Cy."]
