from collections import Counter

import pytest

from engine.games import GAMES, checked_settings
from engine.rules.occasion import Occasion
from engine.rules.refusals import Invalid, Refusal
from engine.wording.catalogue import catalogue
from tests.engine.games.at_night.village import Village
from tests.engine.playing import Sitting


def test_three_to_ten_play():
    assert list(GAMES["at-night"].sizes) == [3, 4, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize("head_count", [3, 10])
def test_one_thief_with_no_token_and_villagers_with_one_each(head_count):
    table = Sitting("at-night", head_count)
    secrets = [table.view(player).secrets for player in table.players]
    assert Counter((own.card.id, table.text(own.facts[0])) for own in secrets) == {
        ("thief", "You hold 0 tokens."): 1,
        ("villager", "You hold 1 token."): head_count - 1,
    }


def test_anyone_may_be_dealt_the_thief():
    assert {Sitting("at-night", 4, str(seed)).state.thief for seed in range(40)} == {"Ada", "Bo", "Cy", "Di"}


def test_the_narrator_opens_with_the_story():
    assert "river" in Sitting("at-night", 4).said()


def test_new_players_are_walked_through_the_first_round_only():
    table = Village(occasion=Occasion(has_newcomers=True))
    table.vote_out("Bo")
    table.until("day").until("theft_roll")
    coaching = [event for event in table.journal.log if event.delivery == "coaching"]
    steps = [event.line.key.rpartition(".")[2] for event in coaching]
    assert steps == [
        "goal",
        "day",
        "vote",
        "police",
        "out",
        "help_roll",
        "thief",
        "pad",
        "shuffle",
        "theft",
        "theft_roll",
        # It waits until somebody is first cleared.
        "cleared",
    ]


def test_the_conversation_lasts_two_minutes_unless_set():
    assert (Village().phase.name, Village().phase.seconds) == ("day", 120)
    assert Village(day_seconds=45).phase.seconds == 45
    assert Village(day_seconds=0).phase.seconds is None
    with pytest.raises(Invalid):
        checked_settings(GAMES["at-night"], {"day_seconds": -1})


def test_one_press_of_next_ends_the_conversation():
    table = Village()
    assert table.phase.next.warning is None
    table.advance()
    assert table.phase.name == "vote"


def test_a_vote_is_for_another_player_who_is_in():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(1)
    table.until("vote")
    assert table.choices("Cy") == ["Ada", "Di", "Ed"]


def test_those_who_are_out_do_not_vote():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(1)
    assert table.until("vote").view("Bo").prompts == ()


def test_a_player_with_nobody_to_vote_for_does_not_vote():
    table = Village(3)
    table.state.cleared = ["Bo", "Cy"]
    assert table.until("vote").view("Ada").prompts == ()
    table.vote(Bo="Ada", Cy="Ada")
    assert table.phase.key == "police"


def test_a_ballot_is_final():
    table = Village()
    assert table.until("vote").view("Bo").prompts[0].final
    table.vote(Bo="Cy")
    with pytest.raises(Refusal):
        table.answer("Bo", "Di", prompt="vote")


def test_a_token_makes_a_vote_count_twice_and_is_spent():
    table = Village()
    table.vote(twice=["Bo"], Bo="Cy")
    assert table.state.tokens["Bo"] == (table.state.ballots["Bo"].token_roll >= 9)
    table.until("verdict")
    assert "Cy" not in table.alive


def test_a_token_is_kept_if_its_holder_thinks_again_or_never_votes():
    table = Village().until("vote")
    for voter in ("Bo", "Bo", "Di"):
        table.tap_token(voter)
    table.vote(Bo="Cy")
    table.until("verdict")
    assert "Cy" in table.alive
    assert table.state.tokens["Bo"] >= 1
    assert table.state.tokens["Di"] == 1


def test_a_double_tap_on_the_token_counts_once():
    table = Village().until("vote")
    key = table.view("Bo").prompts[1].key
    table.tap_token("Bo")
    for choice in ("spend", "keep"):
        with pytest.raises(Refusal):
            table.answer("Bo", choice, prompt=key)


def test_without_a_token_the_button_doubles_nothing():
    table = Village()
    table.vote(twice=["Ada"], Ada="Cy")
    table.until("verdict")
    assert "Cy" in table.alive
    assert table.state.tokens["Ada"] >= 0
    assert table.notes("Ada")[0] == "You had no token, so your vote for Cy counted once."


@pytest.mark.parametrize(("voter", "held"), [("Ada", 0), ("Bo", 1)])
def test_a_voter_gains_a_token_on_nine_or_more_of_ten_the_thief_too(voter, held):
    after = {}
    for seed in range(100):
        table = Village(3, str(seed))
        table.vote(**{voter: "Cy"})
        after[table.view(voter).secrets.flash.values["roll"]] = table.state.tokens[voter]
    assert after == dict.fromkeys(range(1, 9), held) | dict.fromkeys((9, 10), held + 1)


def test_the_last_voter_sees_their_token_roll_too():
    table = Village(3)
    table.vote(Ada="Bo", Bo="Cy", Cy="Ada")
    assert table.text(table.view("Cy").secrets.flash).startswith("Token roll")
    assert table.until("dusk").view("Cy").secrets.flash is None


def test_the_vote_closes_when_all_have_voted():
    table = Village(3)
    table.vote(Ada="Bo", Bo="Cy")
    assert table.phase.key == "vote"
    table.vote(Cy="Ada")
    assert table.phase.key == "police"


def test_the_vote_closes_after_45_seconds_or_on_next_pressed_twice():
    table = Village().until("vote")
    assert table.phase.seconds == 45
    assert table.phase.next.warning
    table.advance()
    assert table.phase.key == "police"


def test_the_police_draw_evenly_among_those_who_received_a_vote():
    named = Counter()
    for seed in range(300):
        table = Village(4, str(seed))
        table.vote(Ada="Bo", Bo="Cy", Cy="Bo", Di="Bo")
        named.update(set(table.said().split()) & set(table.players))
    assert named.keys() == {"Bo", "Cy"}
    assert 120 < named["Cy"] < 180


@pytest.mark.parametrize(("spared", "out"), [("Bo", []), ("Cy", ["Bo"])])
def test_the_police_remove_one_vote_and_then_most_votes_is_out(spared, out):
    table = Village()
    table.vote(Ada="Bo", Bo="Cy", Cy="Bo")
    table.load_dice(lambda state: state.named == spared)
    assert len(table.alive) == 5
    table.timeout()
    assert [player for player in table.players if player not in table.alive] == out


def test_on_a_tie_nobody_is_out_and_the_narrator_says_why():
    table = Village()
    table.vote(Ada="Bo", Bo="Cy", Cy="Di", Di="Ed", Ed="Ada")
    table.timeout()
    assert (len(table.alive), table.said()) == (5, "It is a tie, so nobody is out.")


@pytest.mark.parametrize("ballots", [{}, {"Bo": "Ada"}])
def test_with_no_votes_left_nobody_is_out(ballots):
    table = Village()
    table.vote(**ballots)
    assert len(table.until("verdict").alive) == 5


def test_the_village_wins_at_once_when_the_thief_is_out_and_its_eliminated_members_win_too():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(1)
    table.vote_out("Ada")
    assert "caught the thief" in table.said()
    assert table.finish().winners == ["Bo", "Cy", "Di", "Ed"]
    assert table.latest[-1].cue == "win-village"


@pytest.mark.parametrize("face", range(1, 7))
def test_the_police_help_on_a_five_or_six_even_the_player_just_voted_out(face):
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(face)
    assert ("Bo" in table.alive) == ("Bo" in table.view("Cy").scene.badges) == (face >= 5)


def test_the_police_return_any_one_of_those_who_are_out():
    returned = set()
    for seed in range(20):
        table = Village(6)
        table.state.alive.remove("Cy")
        table.vote_out("Bo")
        table.load_dice(lambda state: state.die == 6)
        table.state.seed = str(seed)
        table.timeout()
        returned.add(tuple(table.alive))
    assert returned == {("Ada", "Bo", "Di", "Ed", "Flo"), ("Ada", "Cy", "Di", "Ed", "Flo")}


def test_the_police_do_not_roll_while_nobody_is_out():
    table = Village().until("verdict")
    table.timeout()
    assert table.phase.key == "dusk"


def test_a_cleared_player_votes_keeps_their_tokens_and_cannot_be_voted_for():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(5)
    table.until("vote")
    assert table.choices("Bo") == ["Ada", "Cy", "Di", "Ed"]
    assert table.state.tokens["Bo"] == 1
    assert table.choices("Cy") == ["Ada", "Di", "Ed"]


def test_a_cleared_player_can_still_be_robbed():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(5)
    table.rob("Bo", 6)
    assert "Bo" not in table.alive


def test_at_night_eyes_close_and_everyone_shuffles_about():
    table = Village().until("dusk")
    assert "close your eyes" in table.said()
    assert "shuffle about" in table.said()


def test_the_thief_picks_another_player_who_is_in_or_passes():
    table = Village()
    table.vote_out("Bo")
    table.roll_for_help(1)
    table.until("call")
    assert table.choices("Ada") == ["Cy", "Di", "Ed", "pass"]
    assert table.choices("Cy") == []


def test_the_call_lasts_15_seconds_whatever_the_thief_or_next_does():
    table = Village().until("call")
    table.answer("Ada", "Bo")
    table.answer("Ada", "Cy")
    assert (table.phase.key, table.phase.seconds, table.phase.secret) == ("call", 15, True)
    assert table.view("Ada").prompts[0].chosen == "Cy"
    with pytest.raises(Refusal):
        table.advance()


@pytest.mark.parametrize("face", range(1, 7))
def test_the_victim_is_out_on_a_five_or_six(face):
    table = Village()
    table.rob("Bo", face)
    assert ("Bo" not in table.alive) == ("Bo" in table.said()) == (face >= 5)


@pytest.mark.parametrize("pick", ["pass", None])
def test_the_nights_die_is_always_rolled_and_fails_after_a_pass(pick):
    faces = set()
    for seed in range(40):
        table = Village(3, str(seed)).until("call")
        if pick:
            table.answer("Ada", pick)
        faces.add(table.until("theft_roll").view("Bo").scene.die)
    assert faces == {1, 2, 3, 4}


@pytest.mark.parametrize("roll", ["help_roll", "theft_roll"])
def test_a_die_is_seen_as_it_is_heard_and_before_its_result(roll):
    table = Village()
    table.vote_out("Bo")
    if roll == "theft_roll":
        table.until("call").answer("Ada", "Cy")
        table.until("dawn")
    before = table.alive
    table.load_dice(lambda state: state.die == 6)
    assert (table.latest[0].cue, table.view("Di").scene.die, table.alive) == ("dice", 6, before)
    assert table.phase.seconds < 10
    table.timeout()
    assert table.alive != before
    assert table.view("Di").scene.die is None


def test_the_thief_wins_with_one_villager_left_but_only_after_the_police_have_rolled():
    table = Village(3)
    table.vote_out("Bo")
    assert not table.state.winning_side
    table.roll_for_help(4)
    assert table.finish().winners == ["Ada"]


def test_the_police_can_save_the_village_at_the_last_moment():
    table = Village(3)
    table.vote_out("Bo")
    table.roll_for_help(5)
    assert not table.until("dusk").winners


def test_the_thief_wins_by_robbing_the_last_villager_but_one():
    table = Village(3)
    table.rob("Bo", 5)
    assert table.finish().winners == ["Ada"]
    assert "win-thief" in [event.cue for event in table.latest]


def test_a_round_is_counted_when_its_conversation_starts():
    table = Village().until("theft_roll")
    assert table.state.round == 1
    assert table.until("day").state.round == 2


@pytest.mark.parametrize("already_out", [False, True])
def test_the_police_never_return_a_player_who_left(already_out):
    table = Village()
    if already_out:
        table.vote_out("Bo")
    table.leave("Bo")
    table.until("verdict").timeout()
    assert table.phase.key == "dusk"
    assert "Bo" not in table.alive


@pytest.mark.parametrize("stage", ["day", "vote", "police", "dawn", "theft_roll"])
def test_the_village_wins_if_the_thief_leaves(stage):
    table = Village(3).until(stage)
    table.leave("Ada")
    assert table.finish().winners == ["Bo", "Cy"]


def test_a_thief_who_leaves_during_the_deal_loses():
    table = Sitting("at-night", 3)
    table.leave(table.state.thief)
    table.timeout()
    assert len(table.winners) == 2


def test_whoever_leaves_at_night_is_out_at_dawn():
    table = Village().until("call")
    table.answer("Ada", "Bo")
    table.leave("Bo")
    assert (table.choices("Ada"), table.view("Ada").prompts[0].chosen) == (["Cy", "Di", "Ed", "pass"], None)
    table.leave("Ada")
    assert (table.phase.key, len(table.alive), table.latest) == ("call", 5, [])
    assert table.until("dawn").finish().winners == ["Cy", "Di", "Ed"]


def test_a_leavers_vote_and_the_votes_for_them_count_for_nothing():
    table = Village()
    table.vote(twice=["Bo", "Cy"], Bo="Di", Cy="Bo", Ada="Bo")
    tokens = table.state.tokens["Cy"]
    table.leave("Bo")
    assert table.until("verdict").alive == ["Ada", "Cy", "Di", "Ed"]
    assert table.state.tokens["Cy"] == tokens + 1


def test_the_vote_closes_when_the_only_voter_still_owing_leaves():
    table = Village(4)
    table.vote(Ada="Bo", Bo="Cy", Cy="Ada")
    table.leave("Di")
    assert table.phase.key == "police"


def test_a_thief_left_alone_wins_without_waiting_on_a_ballot():
    table = Village(3)
    table.leave("Bo")
    table.leave("Cy")
    table.advance()
    assert table.phase.key == "police"
    assert table.until("day").winners == ["Ada"]


def test_a_quick_night_ends_when_all_have_answered_or_after_45_seconds():
    table = Village(3, night="quick").until("quick")
    assert (table.phase.seconds, table.phase.secret) == (45, False)
    table.answer("Ada", "Bo")
    table.answer("Bo", "Ada")
    assert table.phase.key == "quick"
    table.answer("Cy", "pass")
    assert table.phase.key == "dawn"


def test_in_a_quick_night_only_the_thief_robs_and_suspects_go_in_the_recap():
    table = Village(night="quick").until("quick")
    table.answer("Ada", "Bo")
    table.answer("Cy", "Di")
    table.until("dawn").load_dice(lambda state: state.die == 6)
    table.timeout()
    assert table.alive == ["Ada", "Cy", "Di", "Ed"]
    assert table.recap()[-2:] == ["Cy suspected Di.", "Ada, the thief, rolled 6 and robbed Bo."]


def test_the_recap_shows_ballots_and_totals_and_the_awards_follow_from_it():
    table = Village(4)
    table.vote(twice=["Cy"], Ada="Bo", Cy="Bo", Di="Ada")
    table.load_dice(lambda state: state.named == "Ada")
    table.timeout()
    table.roll_for_help(6)
    table.rob("Di", 5)
    assert table.recap() == [
        "Ada voted for Bo.",
        "Cy spent a token, and voted twice for Bo.",
        "Di voted for Ada.",
        "The police took a vote from Ada.",
        "The count: Bo 3.",
        "Bo, a villager, was voted out.",
        "The police rolled 6, and cleared Bo.",
        "Ada, the thief, rolled 5 and robbed Di.",
    ]
    table.vote_out("Cy")
    table.roll_for_help(1)
    awards = table.game.awards(table.state, table.journal.recap)
    assert [(award.players, table.text(award.reason)) for award in awards] == [
        (("Di",), "1 vote cast against the thief"),
        (("Ada",), "1 purse stolen"),
        (("Ada",), "2 rounds as the thief, and never caught"),
        (("Cy",), "Innocent, and still drew 4 votes"),
        (("Bo",), "Brought back by the police once"),
    ]


def test_every_line_but_the_coaching_has_four_variants():
    spoken = {key: said for key, said in catalogue("en").items() if key.startswith("at-night.say.")}
    assert spoken
    assert [key for key, said in spoken.items() if len(set(said)) < 4 and ".coach." not in key] == []


@pytest.mark.parametrize(
    ("night", "leaves_in"), [("narrated", "call"), ("narrated", "sleep"), ("quick", "quick")]
)
def test_a_thief_whose_target_left_did_not_stay_at_home(night, leaves_in):
    table = Village(night=night).until("quick" if night == "quick" else "call")
    table.answer("Ada", "Bo")
    table.until(leaves_in).leave("Bo")
    table.until("day")
    assert table.recap()[-1] == "Ada, the thief, went to rob Bo, who had left the table."
    table.until("theft_roll").timeout()
    assert table.recap()[-1] == "Ada, the thief, stayed at home."


def test_a_quick_nights_pick_stays_on_the_held_card_until_morning():
    table = Village(night="quick").until("quick")
    table.answer("Ada", "Bo")
    assert table.text(table.view("Ada").secrets.facts[-1]) == "Tonight you picked Bo."
    assert len(table.until("dawn").view("Ada").secrets.facts) == 1
