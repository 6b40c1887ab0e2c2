"""The script follows public facts. Ada and Bo are the werewolves, Cy is the doctor and Di the seer."""

from random import Random

import pytest

from engine.rules.occasion import Occasion
from tests.engine.games.werewolf.village import Village
from tests.engine.playing import Sitting


def story(game):
    return [key.removeprefix("story.") for key in game.heard() if key.startswith("story.")]


def test_newcomers_are_taught_the_roles_and_the_pad_before_eyes_are_shut():
    game = Village(occasion=Occasion(has_newcomers=True))
    before_dusk = game.heard()[: game.heard().index("dusk")]
    assert {"coach_role.werewolf", "coach_role.doctor", "coach_role.seer", "table.say.coach_pad"} <= set(
        before_dusk
    )
    assert game.until("pack").heard()[-2:] == ["wake.pack", "coach.pack"]
    assert "Look at each other" in game.text(game.latest[-1].line)


def test_short_teaching_has_only_the_ways_of_playing_that_are_new_to_the_table():
    def taught(**occasion):
        occasion = Occasion(teaching="short", **occasion)
        game = Village("werewolf seer witch", occasion=occasion, night="brisk", day="trial").night()
        return [key for key in game.heard() if key.startswith("coach")]

    assert taught(has_newcomers=True) == ["coach.small_pack", "coach.turn", "coach.trial"]
    assert taught(lessons=("brisk", "majority")) == ["coach.trial"]
    assert taught(lessons=("brisk", "trial")) == []


def test_players_learn_only_what_they_have_been_through():
    assert Village("werewolf seer witch").night().condemn("Ada").state.ending.lessons == (
        "narrated",
        "majority",
    )
    game = Village("werewolf seer", day="trial")
    game.leave("Ada")
    assert game.night().state.ending.lessons == ("narrated",)


def test_a_verdict_is_called_unanimous_or_narrow_only_when_it_is():
    three_in_five = Village("werewolf", 5).night().vote("Ed", "Ada", "Bo", "Cy")
    narrow = Village("werewolf", 5).night().vote("Ada", "Di", "Ed").vote("Ed", "Ada", "Bo", "Cy")
    unanimous = Village("werewolf", 4).night().vote("Di", "Ada", "Bo", "Cy")
    assert [game.heard()[-1] for game in (three_in_five, narrow, unanimous)] == [
        "voted_out",
        "narrow",
        "unanimous",
    ]


def test_a_second_quiet_night_is_remarked_on():
    heard = Village(head_count=9).night().night().night(Ada="Ed").night().heard()
    dawns = [key for key in heard if key in ("nobody_died", "quiet_again", "found_dead")]
    assert dawns == ["nobody_died", "quiet_again", "found_dead", "nobody_died"]


@pytest.mark.parametrize(
    ("reveal", "condemned", "is_said"), [(True, "Flo", True), (True, "Ada", False), (False, "Flo", False)]
)
def test_a_last_chance_is_announced_only_where_everyone_can_know_it(reveal, condemned, is_said):
    game = Village(head_count=9, reveal=reveal).night(Ada="Ed").condemn(condemned).night(Bo="Gus")
    assert ("last_chance" in game.heard()) == is_said


def test_a_rematch_opens_differently_and_a_player_who_dies_first_again_is_pitied():
    game = Village(occasion=Occasion(games_played=1, last_first_out=("Ed",)))
    assert "rematch" in game.heard() and "opening" not in game.heard()
    assert "first_out_again" in game.fork().night(Ada="Ed").heard()
    assert "first_out_again" not in game.night(Ada="Flo").condemn("Ed").heard()


def test_one_vote_short_is_said_once_a_day():
    game = Village().night().vote("Ed", "Ada", "Bo")
    assert game.said() == ""
    assert game.vote("Ed", "Cy").said() == "Ed is one vote from the dark woods."
    assert game.vote("Flo", "Ada", "Bo", "Cy").heard().count("one_vote_away") == 1


def test_a_stalled_vote_is_told_how_to_end_it_once():
    game = Village().night().vote("Ed", "Ada", "Bo").vote("Ada", "Cy", "Di").vote("Bo", "Ed", "Flo")
    assert "stalled" not in game.heard()
    assert "big button on the box" in game.vote("Cy", "Gus").said()
    assert game.vote("Di", "Gus").said() == ""


def test_a_day_is_reminded_of_its_last_minute_or_without_a_clock_that_it_has_stalled():
    def reminders(**settings):
        phase = Village(**settings).night().phase
        return [(reminder.seconds, reminder.line.key.rpartition(".")[2]) for reminder in phase.reminders]

    assert (reminders(day_seconds=180), reminders(day_seconds=60)) == ([(60, "last_minute")], [])
    assert (reminders(), reminders(day="ballot")) == ([(300, "stalled")], [(300, "long_talk")])


def test_the_story_tells_of_the_save_the_seer_whom_nobody_believed_and_the_wolf_who_turned():
    game = Village(head_count=9).night(Ada="Ed", Cy="Ed", Di="Ada").condemn("Flo")
    game.night().condemn("Ada").night().condemn("Bo")
    assert story(game) == ["saved", "unbelieved", "believed", "betrayal"]
    assert "Bo voted out a pack-mate, Ada" in game.transcript()


def test_no_screen_shows_the_winner_until_the_story_has_been_told():
    game = Village("werewolf").night().vote("Ada", "Bo", "Cy", "Di", "Ed").until("story")
    assert game.said().endswith("The village wins!")
    assert game.state.ending is None and game.phase.name != "over"
    game.timeout()
    assert game.text(game.phase.title) == "The village wins"


@pytest.mark.parametrize("style", ["classic", "chaos"])
def test_every_story_has_four_or_five_sentences(style):
    for head_count in (4, 5, 8, 11):
        game, rng = Sitting("werewolf", head_count, style=style), Random(1)
        while not game.state.ending:
            game.take_a_bots_step(rng)
        keys = [event.line.key for event in game.events]
        told = [key for key in keys if ".story." in key or key.endswith(("the_pack", "the_lone_wolf"))]
        assert 4 <= len(set(told)) == len(told) <= 5
