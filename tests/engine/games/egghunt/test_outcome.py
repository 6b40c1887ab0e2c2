import pytest

from tests.engine.games.egghunt.hunting import Hunt


def duel(*nests):
    """Only Ada and Bo are left."""
    hunt = Hunt(*nests)
    for player in ("Ed", "Di", "Cy"):
        hunt.leave(player)
    return hunt


def test_the_game_ends_when_one_player_lives():
    hunt = duel("possessed", "love")
    hunt.night(Ada="Bo")
    assert "end.survivor" in hunt.announced()
    hunt.timeout()
    assert hunt.winners == ["Ada"]


@pytest.mark.parametrize(("pace", "seconds"), [("table", 60), ("forum", 24 * 3600)])
def test_two_survivors_get_one_short_day_to_trade_and_one_last_night(pace, seconds):
    hunt = Hunt("love", "hardboiled", pace=pace)
    for player in ("Ed", "Di"):
        hunt.leave(player)
    hunt.lynch("Cy", hammer="Ada")
    hunt.night()
    assert (hunt.announced()[-1], hunt.phase.seconds, hunt.prompt("Ada", "vote")) == (
        "day_of_two",
        seconds,
        None,
    )
    assert hunt.text(hunt.phase.next.warning) == "Press again to end the last day."
    hunt.swap("Ada", "Bo")
    hunt.dusk()
    assert hunt.text(hunt.view("Bo").scene.facts[0]) == "This is the last round."
    hunt.night()
    assert "end.duel" in hunt.announced()
    hunt.timeout()
    assert (hunt.winners, hunt.state.ending.first_out) == (["Ada"], ("Cy",))


def test_the_game_ends_when_nobody_lives():
    hunt = duel("possessed holy", "golden")
    hunt.night(Ada="Bo", Bo="attack Ada")
    assert "end.nobody" in hunt.announced()
    hunt.timeout()
    assert (hunt.winners, hunt.score("Ada"), hunt.score("Bo")) == (["Ada"], 6, 0)


def test_three_rounds_without_a_death_end_the_game_with_a_warning_before_the_third():
    hunt = Hunt("hardboiled")
    hunt.night()
    assert "last_chance" not in hunt.announced()
    hunt.night()
    assert "last_chance" in hunt.announced()
    assert hunt.text(hunt.view("Bo").scene.facts[0]) == "Last round, unless somebody goes out."
    hunt.night()
    assert "end.stalled" in hunt.announced()
    hunt.timeout()
    assert hunt.winners == ["Ada"]


def test_a_death_starts_the_count_of_whole_rounds_again():
    hunt = Hunt()
    hunt.night()
    hunt.night()
    hunt.lynch("Ed", hammer="Ada")
    assert not hunt.view("Bo").scene.facts
    for _ in range(3):
        hunt.night()
    assert (hunt.phase.key, hunt.state.round) == ("day", 6)
    hunt.night()
    assert hunt.phase.key == "scores"


def test_the_dead_can_win_with_their_collection():
    hunt = duel("possessed", "holy golden")
    hunt.night(Ada="Bo")
    hunt.timeout()
    assert hunt.winners == ["Bo"]


def test_ties_share_the_win():
    hunt = duel("possessed", "love nosy")
    hunt.night(Ada="Bo")
    hunt.timeout()
    assert hunt.winners == ["Ada", "Bo"]


def test_a_held_egg_with_nobody_left_to_take_it_scores_nothing():
    hunt = duel("possessed", "hardboiled potato")
    hunt.night()
    hunt.leave("Ada")
    assert hunt.score("Bo") == 4
    last = duel("golden potato", "holy")
    last.night()
    last.night(Ada="attack Bo")
    assert (last.alive, last.score("Ada")) == ([], 1)


def test_scores_are_counted_up_from_last_place_before_any_screen_shows_the_winner():
    hunt = Hunt("holy", "golden love", "nosy", "magnet", "")
    for _ in range(3):
        hunt.night()
    assert hunt.said().endswith(
        "In last place, with 0 points: Ed. With 1 point: Ada. With 2 points: Cy and Di."
    )
    assert not hunt.winners
    assert not hunt.view("Bo").prompts
    hunt.timeout()
    assert hunt.said() == "And the winner, with 7 points, is Bo!"
    rows = [(row.player, row.art, hunt.text(row.text)) for row in hunt.state.ending.reveal]
    assert rows[0] == ("Bo", "golden", "7 points: Golden Egg (5) and Love Egg (2)")
    assert rows[-1] == ("Ed", "empty", "0 points")


def test_leaving_during_the_count_gives_the_win_to_the_best_who_stayed():
    hunt = duel("possessed", "golden")
    hunt.night(Ada="Bo")
    hunt.leave("Ada")
    hunt.timeout()
    assert (hunt.winners, hunt.score("Ada")) == (["Bo"], 5)


def test_the_recap_has_each_eggs_journey():
    hunt = Hunt("love", "possessed", "sneaky", "holy")
    hunt.swap("Ada", "Di")
    hunt.night(Cy="Di")
    hunt.leave("Ed")
    hunt.lynch("Di", hammer="Bo")
    for player in ("Ada", "Bo"):
        hunt.leave(player)
    journey = [
        hunt.text(e.line) for e in hunt.journal.recap if e.heading and hunt.text(e.heading) == "Love Egg"
    ]
    assert journey == [
        "Day 1: Ada swapped it to Di.",
        "Night 1: Cy took it from Di.",
        "Night 2: it scored 2 points for Cy.",
    ]


def test_awards_are_earned_from_the_record():
    hunt = Hunt("sneaky", "possessed", "love", "holy", "nosy")
    hunt.night(Ada="Di", Bo="Ed", Cy="Ed")
    hunt.lynch("Di", hammer="Ed")
    awards = hunt.game.awards(hunt.state, hunt.journal.recap)
    assert {hunt.text(award.title): (*award.players, hunt.text(award.reason)) for award in awards} == {
        "Good egg": ("Cy", "Saved 1 life"),
        "The hammer": ("Ed", "Cast 1 deciding vote"),
        "Light fingers": ("Ada", "Stole 1 egg"),
        "Open basket": ("Di", "Lost 1 egg to thieves"),
    }
