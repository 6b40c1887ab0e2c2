from collections import Counter

import pytest
from msgspec.structs import replace

from engine.rules.refusals import Refusal
from tests.engine.playing import Sitting

CAST = ("werewolf", "werewolf", "doctor", "seer", "villager", "villager", "villager")


def village(cast=CAST, seed="seed", **settings):
    """Ada and Bo are the werewolves, Cy the doctor, Di the seer; Ed, Flo and Gus are villagers."""
    game = Sitting("werewolf", len(cast), seed, **settings)
    game.state.roles = dict(zip(game.players, cast, strict=True))
    game.advance()
    return game


def until_call(game, role):
    while game.phase.key != role:
        game.timeout()
    return game


def night(game, **picks):
    """Plays to dawn; each named player picks when they are asked."""
    while game.phase.name == "night":
        for player, target in picks.items():
            if game.view(player).prompts:
                game.answer(player, target)
        game.timeout()
    return game


def vote(game, target, *voters):
    for voter in voters:
        game.answer(voter, target)


def deck(head_count, **settings):
    game = Sitting("werewolf", head_count, **settings)
    return Counter(game.view(player).secrets.card.id for player in game.players)


@pytest.mark.parametrize(
    ("head_count", "pack"), [(4, 1), (6, 1), (7, 2), (11, 2), (12, 3), (15, 3), (16, 4), (20, 4)]
)
def test_the_deck_suits_the_head_count(head_count, pack):
    assert deck(head_count) == {"werewolf": pack, "doctor": 1, "seer": 1, "villager": head_count - pack - 2}


def test_settings_change_the_deck():
    assert deck(7, werewolves=3, doctor=0, seer=0) == {"werewolf": 3, "villager": 4}


@pytest.mark.parametrize(
    ("werewolves", "reason"), [(0, "at least one"), (3, "won already"), (6, "won already")]
)
def test_a_deck_with_no_game_in_it_is_refused(werewolves, reason):
    with pytest.raises(Refusal, match=reason):
        deck(6, werewolves=werewolves)


def test_the_deck_is_public():
    assert "2 werewolves, a doctor, a seer and 3 villagers" in Sitting("werewolf", 7).said()


def test_every_seat_is_as_likely_to_be_the_werewolf():
    wolves = Counter(Sitting("werewolf", 4, str(seed)).state.holders("werewolf")[0] for seed in range(800))
    assert len(wolves) == 4
    assert all(160 < count < 240 for count in wolves.values())


def test_werewolves_know_each_other():
    game = village()
    assert [game.text(fact) for fact in game.view("Ada").secrets.card.facts] == ["Your pack: Bo"]
    assert game.view("Cy").secrets.card.facts == ()


def calls(game):
    heard = []
    while game.phase.name == "night":
        if not game.phase.is_beat:
            heard.append((game.phase.key, game.phase.seconds))
        game.timeout()
    return heard


def test_night_comes_first_and_calls_last_25_15_and_15_seconds():
    assert calls(village()) == [("werewolf", 25), ("doctor", 15), ("seer", 15)]


def test_a_role_that_is_not_in_the_deck_is_not_called():
    assert calls(village(("werewolf", "seer", "villager", "villager"), doctor=0)) == [
        ("werewolf", 25),
        ("seer", 15),
    ]


def test_a_dead_role_is_still_called():
    game = night(village(), Ada="Di")
    game.advance()
    assert calls(game) == [("werewolf", 25), ("doctor", 15), ("seer", 15)]


def test_eyes_are_shut_before_the_next_role_has_anything_on_its_phone():
    game = until_call(village(), "werewolf")
    game.timeout()
    assert "Werewolves, close your eyes" in game.said()
    assert not any(game.view(player).prompts for player in game.players)


def test_a_call_does_not_end_when_it_is_answered_or_on_next():
    game = until_call(village(), "seer")
    game.answer("Di", "Ada")
    with pytest.raises(Refusal):
        game.advance()
    assert game.phase.key == "seer"


def test_werewolves_pick_a_living_non_werewolf_and_see_each_others_picks():
    game = until_call(village(), "werewolf")
    assert game.choices("Ada") == ["Cy", "Di", "Ed", "Flo", "Gus"]
    game.answer("Bo", "Flo")
    marked = {c.id: game.text(c.detail) for c in game.view("Ada").prompts[0].choices if c.detail}
    assert marked == {"Flo": "Bo"}


def test_a_choice_can_be_changed_until_its_call_ends():
    game = until_call(village(), "werewolf")
    game.answer("Ada", "Ed")
    game.answer("Ada", "Flo")
    assert set(game.players) - set(night(game).alive) == {"Flo"}


def test_the_most_picked_is_attacked():
    game = night(village(("werewolf",) * 3 + ("villager",) * 6), Ada="Ed", Bo="Flo", Cy="Flo")
    assert set(game.players) - set(game.alive) == {"Flo"}


def test_a_tie_among_werewolves_is_drawn_among_the_tied():
    games = [night(village(seed=str(seed)), Ada="Ed", Bo="Flo") for seed in range(20)]
    assert {tuple(set(game.players) - set(game.alive)) for game in games} == {("Ed",), ("Flo",)}


def test_with_no_pick_there_is_no_attack():
    assert len(night(village()).alive) == 7


def test_the_doctor_may_save_themselves_night_after_night():
    game = night(village(), Ada="Cy", Cy="Cy")
    game.advance()
    assert len(night(game, Ada="Cy", Cy="Cy").alive) == 7


def test_protection_lasts_one_night():
    game = night(village(), Cy="Ed")
    game.advance()
    assert "Ed" not in night(game, Ada="Ed").alive


@pytest.mark.parametrize(
    ("target", "vision"), [("Ada", "Ada is a werewolf."), ("Cy", "Cy is not a werewolf.")]
)
def test_the_seer_learns_at_once_and_cannot_look_again(target, vision):
    game = until_call(village(), "seer")
    assert "Di" not in game.choices("Di")
    game.answer("Di", target)
    assert game.text(game.view("Di").secrets.flash) == vision
    assert game.choices("Di") == []
    game.timeout()
    assert game.view("Di").secrets.flash is None
    assert night(game).notes("Di") == [vision]


def test_an_attacked_doctor_or_seer_still_acts():
    seer = night(village(), Ada="Di", Di="Ada")
    assert "Di" not in seer.alive
    assert seer.notes("Di") == ["Ada is a werewolf."]
    assert night(village(), Ada="Cy", Cy="Ed").notes("Cy") == ["You protected Ed."]


def test_dawn_says_who_died_but_never_why():
    assert "Ed" in night(village(), Ada="Ed").said()
    assert night(village(), Ada="Ed", Cy="Ed").said() == night(village()).said()


def test_a_dead_players_role_stays_secret():
    game = night(village(), Ada="Di")
    assert "seer" not in game.said()
    assert game.view("Ed").scene.badges == {}


def test_reveal_announces_roles_on_death():
    game = night(village(reveal=True), Ada="Di")
    assert "Di was the seer." in game.said()
    vote(game, "Ada", "Cy", "Ed", "Flo", "Gus")
    assert {p: game.text(badge) for p, badge in game.view("Ed").scene.badges.items()} == {
        "Di": "Seer",
        "Ada": "Werewolf",
    }


@pytest.mark.parametrize("ghosts_see_all", [False, True])
def test_ghosts_see_all_only_when_that_is_set(ghosts_see_all):
    game = night(village(ghosts_see_all=ghosts_see_all), Ada="Ed")
    assert ("Werewolf: Ada and Bo" in map(game.text, game.view("Ed").secrets.facts)) == ghosts_see_all
    assert game.view("Flo").secrets.facts == ()


def test_votes_are_open_and_can_be_changed_or_withdrawn():
    game = night(village())
    assert game.choices("Ada") == ["Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
    vote(game, "Ed", "Ada")
    vote(game, "Flo", "Ada")
    assert game.view("Gus").scene.votes == {"Ada": "Flo"}
    game.answer("Ada", "withdraw")
    assert game.view("Gus").scene.votes == {}


def test_more_than_half_of_the_living_ends_the_day_at_once():
    game = night(village(), Ada="Gus")
    vote(game, "Ada", "Cy", "Di", "Ed")
    assert game.phase.name == "day"
    vote(game, "Ada", "Flo")
    assert (game.phase.name, game.state.round) == ("night", 2)
    assert "Ada" not in game.alive


def test_the_day_has_no_clock_by_default_and_next_ends_it_with_nobody_dead():
    game = night(village())
    assert game.phase.seconds is None
    vote(game, "Ada", "Cy", "Di", "Ed")
    game.advance()
    assert (game.phase.name, len(game.alive)) == ("night", 7)


def test_day_seconds_ends_a_deadlocked_day():
    game = night(village(day_seconds=120))
    assert game.phase.seconds == 120
    game.timeout()
    assert (game.phase.name, len(game.alive)) == ("night", 7)


def test_the_dead_neither_vote_nor_are_voted_for():
    game = night(village(), Ada="Ed")
    assert game.choices("Ed") == []
    assert "Ed" not in game.choices("Flo")


def test_the_village_wins_when_no_werewolf_lives_and_its_dead_win_too():
    game = night(village(), Ada="Gus")
    vote(game, "Ada", "Cy", "Di", "Ed", "Flo")
    vote(night(game), "Bo", "Cy", "Di", "Ed")
    assert game.winners == ["Cy", "Di", "Ed", "Flo", "Gus"]


def test_the_werewolves_win_when_they_are_as_many_as_the_rest():
    game = night(village(), Ada="Gus")
    vote(game, "Flo", "Ada", "Bo", "Cy", "Di")
    assert game.winners == []
    assert night(game, Ada="Ed").winners == ["Ada", "Bo"]


def test_a_leaver_dies_at_once_by_day_with_their_role_hidden():
    game = night(village(reveal=True))
    game.leave("Di")
    assert "Di" not in game.alive
    assert (game.said(), game.view("Ed").scene.badges) == ("", {})


def test_a_leaver_dies_at_dawn_by_night_and_the_doctor_cannot_help():
    game = until_call(village(), "doctor")
    game.answer("Cy", "Ed")
    game.leave("Ed")
    assert "Ed" in game.alive
    assert "Ed" not in night(game).alive


def test_a_leaving_werewolf_takes_their_pick_along():
    game = until_call(village(), "werewolf")
    game.answer("Ada", "Ed")
    game.leave("Ada")
    assert set(game.players) - set(night(game).alive) == {"Ada"}


def test_every_death_of_a_dawn_settles_before_a_winner_is_declared():
    game = until_call(village(("werewolf", "villager", "villager", "villager", "villager")), "werewolf")
    game.answer("Ada", "Bo")
    game.timeout()
    for leaver in ("Cy", "Di", "Ada"):
        game.leave(leaver)
    assert game.winners == []
    assert night(game).winners == ["Bo", "Ed"]


def test_a_majority_made_by_a_leaver_settles_before_a_winner_is_declared():
    game = night(village(), Ada="Gus")
    game.leave("Flo")
    vote(game, "Ada", "Cy", "Di")
    vote(game, "Cy", "Ada", "Bo")
    game.leave("Bo")
    assert (game.winners, game.view("Ed").scene.votes) == ([], {"Cy": "Ada", "Di": "Ada", "Ada": "Cy"})
    game.leave("Ed")
    assert game.winners == ["Cy", "Di", "Gus"]


def test_a_quick_night_asks_everyone_at_once_and_ends_when_all_have_answered():
    game = village(night="quick")
    assert (game.phase.seconds, game.phase.secret) == (45, False)
    assert all(game.view(player).prompts[0].final for player in game.players)
    for player, target in {
        "Ada": "Ed",
        "Bo": "Ed",
        "Cy": "Cy",
        "Di": "Bo",
        "Ed": "Ada",
        "Flo": "Ada",
    }.items():
        game.answer(player, target)
        assert game.view(player).secrets.flash
    assert game.phase.name == "night"
    game.answer("Gus", "Di")
    assert game.phase.key == "results"
    game.timeout()
    assert (game.phase.name, game.notes("Di")) == ("day", ["Bo is a werewolf."])
    assert "Ed" not in game.alive
    assert "Gus suspected Di." in [game.text(event.line) for event in game.journal.recap]


def test_a_quick_night_looks_the_same_whatever_the_card():
    game = village(night="quick")
    prompts = [replace(game.view(player).prompts[0], choices=()) for player in game.players]
    assert prompts == [prompts[0]] * 7
    assert prompts[0].among == game.players
    assert game.choices("Ada") == ["Cy", "Di", "Ed", "Flo", "Gus"]


def test_a_quick_night_ends_on_its_clock():
    game = village(night="quick")
    game.answer("Ada", "Ed")
    game.timeout()
    assert game.phase.key == "results"
    game.timeout()
    assert (game.phase.name, "Ed" in game.alive) == ("day", False)


def test_awards_are_earned_from_the_record():
    game = night(village(), Ada="Ed", Cy="Ed", Di="Ada")
    vote(game, "Ada", "Cy", "Di", "Ed", "Flo")
    vote(night(game), "Gus", "Cy", "Bo")
    vote(game, "Bo", "Di", "Ed", "Gus", "Flo")
    awards = {
        game.text(award.title): award.players for award in game.game.awards(game.state, game.journal.recap)
    }
    assert awards == {
        "Bloodhound": ("Di", "Ed", "Flo"),
        "Guardian angel": ("Cy",),
        "Sharp eye": ("Di",),
        "Scapegoat": ("Gus",),
    }


def test_a_seer_who_confirms_last_in_a_quick_night_has_four_seconds_with_the_answer_like_everyone():
    game = village(night="quick")
    for player in ("Ada", "Bo", "Cy", "Ed", "Flo"):
        game.answer(player, "Gus")
    game.answer("Gus", "Ada")
    game.answer("Di", "Bo")
    assert (game.phase.name, game.phase.seconds, game.said(), len(game.alive)) == ("night", 4, "", 7)
    assert game.text(game.view("Di").secrets.flash) == "Bo is a werewolf."
    assert all(view.secrets.flash and not view.prompts for view in map(game.view, game.players))
    game.timeout()
    assert (game.phase.name, game.view("Di").secrets.flash) == ("day", None)


def test_a_quick_night_that_runs_out_of_time_shows_everyone_a_result_too():
    game = village(night="quick")
    game.timeout()
    assert {game.text(game.view(player).secrets.flash) for player in game.players} == {
        "You have chosen nobody."
    }
