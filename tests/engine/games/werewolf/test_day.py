"""A majority day, and winning. Ada and Bo are the werewolves, Cy is the doctor and Di the seer."""

from tests.engine.games.werewolf.village import Village


def test_votes_are_open_and_can_be_changed_or_withdrawn():
    game = Village().night()
    assert game.choices("Ada") == ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "nobody"]
    game.vote("Ed", "Ada").vote("Flo", "Ada")
    assert game.scene.votes == {"Ada": "Flo"}
    assert game.vote("withdraw", "Ada").scene.votes == {}


def test_more_than_half_of_the_living_condemn_at_once():
    game = Village().night(Ada="Gus").vote("Ada", "Cy", "Di", "Ed")
    assert game.question("Flo")
    game.vote("Ada", "Flo")
    assert (game.question("Bo"), game.scene.accused) == (None, "Ada")
    assert game.listen().dead == ["Ada", "Gus"]


def test_the_table_gets_a_few_seconds_to_react_before_night_falls():
    game = Village().night().condemn("Ed")
    assert (game.phase.name, game.phase.seconds, game.dead) == ("day", 4, ["Ed"])
    game.timeout()
    assert (game.phase.secret, game.state.round) == (True, 2)


def test_a_majority_for_nobody_ends_the_day_with_no_death():
    game = Village().night().vote("nobody", "Ada", "Bo", "Cy")
    assert game.phase.key == "day"
    game.vote("nobody", "Di")
    assert (game.phase.key, game.dead, game.heard()[-1]) == ("reaction", [], "voted_for_nobody")


def test_the_day_has_no_clock_by_default_and_next_ends_it_with_nobody_dead():
    game = Village().night().vote("Ada", "Cy", "Di", "Ed")
    assert game.phase.seconds is None and game.phase.next.warning
    game.advance()
    assert (game.phase.key, game.dead, game.heard()[-1]) == ("reaction", [], "no_majority")


def test_day_seconds_ends_a_deadlocked_day_and_the_narrator_says_that_it_was_a_tie():
    game = Village(day_seconds=120).night().vote("Ada", "Cy").vote("Cy", "Ada")
    assert game.phase.seconds == 120
    game.timeout()
    assert (game.dead, game.heard()[-1]) == ([], "tied")


def test_the_dead_neither_vote_nor_are_voted_for():
    game = Village().night(Ada="Ed")
    assert game.question("Ed") is None and "Ed" not in game.choices("Flo")


def test_the_village_wins_when_no_werewolf_lives_and_its_dead_win_too():
    game = Village().night(Ada="Gus").condemn("Ada").night().condemn("Bo")
    assert (game.winners, game.state.ending.first_out) == (["Cy", "Di", "Ed", "Flo", "Gus"], ("Gus",))


def test_the_werewolves_win_when_they_are_as_many_as_the_rest():
    game = Village().night(Ada="Gus").condemn("Flo")
    assert game.winners == []
    assert game.night(Ada="Ed").winners == ["Ada", "Bo"]


def test_a_leaver_dies_at_once_by_day_with_their_role_hidden_and_is_not_the_first_out():
    game = Village(reveal=True).night()
    game.leave("Di")
    assert (game.dead, game.said(), game.badges, game.state.first_out) == (["Di"], "", {}, ())


def test_a_majority_made_by_a_leaver_settles_before_a_winner_is_declared():
    game = Village().night(Ada="Gus")
    game.leave("Flo")
    game.vote("Ada", "Cy", "Di").vote("Cy", "Ada", "Bo").leave("Bo")
    assert (game.winners, game.scene.votes) == ([], {"Cy": "Ada", "Di": "Ada", "Ada": "Cy"})
    game.leave("Ed")
    assert game.listen().winners == ["Cy", "Di", "Gus"]


def test_awards_are_earned_from_the_record():
    game = Village().night(Ada="Ed", Cy="Ed", Di="Ada").vote("Ada", "Cy", "Di", "Ed", "Flo")
    game.night().vote("Gus", "Cy", "Bo").vote("Bo", "Di", "Ed", "Gus", "Flo").listen()
    awards = game.game.awards(game.state, game.journal.recap)
    assert {game.text(award.title): award.players for award in awards} == {
        "Bloodhound": ("Di", "Ed", "Flo"),
        "Guardian angel": ("Cy",),
        "Sharp eye": ("Di",),
        "Scapegoat": ("Gus",),
    }
