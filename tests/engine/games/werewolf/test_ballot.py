"""A ballot day, for seven."""

import pytest

from tests.engine.games.werewolf.village import Village


def at_the_ballot(**settings):
    return Village(day="ballot", **settings).night().until("ballot")


def tied():
    return at_the_ballot().vote("Ada", "Cy", "Di", "Ed").vote("Cy", "Ada", "Bo", "Flo").vote("Di", "Gus")


def test_there_is_no_vote_until_next_or_the_clock_ends_the_talk():
    game = Village(day="ballot", day_seconds=120).night()
    assert not any(map(game.question, game.players)) and game.scene.majority is None
    for ends_it in (Village.advance, Village.timeout):
        ends_it(twin := game.fork())
        assert (twin.phase.name, twin.phase.turns) == ("vote", True)


def test_most_votes_condemn_and_only_the_totals_are_told():
    game = at_the_ballot().vote("Ada", "Cy", "Di", "Ed").vote("Cy", "Ada", "Bo").vote("nobody", "Flo")
    assert game.scene.votes == {} and game.question("Cy") is None
    game.vote("Di", "Gus")
    assert game.said().startswith("I count 3 for Ada, 2 for Cy, 1 for Di and 1 for nobody.")
    assert game.listen().dead == ["Ada"]
    told = "Cy, Di and Ed voted for Ada."
    assert told in game.recap() and told not in [game.text(event.line) for event in game.journal.log]


def test_a_tie_gets_30_seconds_and_a_run_off_among_the_tied():
    game = tied()
    assert (game.phase.name, game.phase.seconds) == ("day", 30)
    game.timeout()
    assert (game.choices("Gus"), game.choices("Ada")) == (["Ada", "Cy", "nobody"], ["Cy", "nobody"])
    game.vote("Cy", "Gus", "Ada", "Bo").vote("Ada", "Cy").timeout()
    assert game.listen().dead == ["Cy"]


def test_a_second_tie_condemns_nobody():
    game = tied().until("ballot-2").vote("Cy", "Ada", "Bo").vote("Ada", "Cy", "Di")
    game.timeout()
    assert (game.phase.key, game.dead, game.heard()[-1]) == ("reaction", [], "tied")


def test_nobody_dies_if_nobody_leads():
    game = at_the_ballot().vote("nobody", "Ada", "Bo", "Di").vote("Ada", "Cy")
    game.timeout()
    assert (game.phase.key, game.dead) == ("reaction", [])


@pytest.mark.parametrize("voters", [(), ("Bo",), ("Bo", "Di", "Ed")])
@pytest.mark.parametrize("opened", [at_the_ballot, lambda: tied().until("ballot-2")])
def test_if_fewer_than_half_vote_the_clock_runs_once_more_and_then_nobody_dies(opened, voters):
    game = opened().vote("Ada", *voters)
    game.timeout()
    assert (game.heard()[-1], game.phase.name, game.phase.seconds) == ("more_time", "vote", 30)
    assert not any(map(game.question, voters)) and game.question("Gus")
    game.timeout()
    assert (game.phase.key, game.dead, game.heard()[-1]) == ("reaction", [], "too_few_ballots")
    assert game.text(game.scene.facts[-1]) == f"Too few voted: {len(voters)} of 7."


def test_ballots_from_before_the_reminder_count():
    game = at_the_ballot().vote("Ada", "Bo", "Cy").until("ballot-2").vote("Ada", "Di").vote("Bo", "Ada")
    game.timeout()
    assert "3 for Ada and 1 for Bo" in game.said() and game.listen().dead == ["Ada"]


def test_a_ballot_for_a_leaver_is_void_and_its_voter_is_not_asked_again():
    game = at_the_ballot().vote("Ed", "Ada", "Bo").vote("Ada", "Cy")
    game.leave("Ed")
    assert game.question("Ada") is None
    game.timeout()
    assert game.listen().dead == ["Ada", "Ed"]
