from random import Random

import pytest

from engine.games import GAMES, checked_settings
from engine.games.werewolf.bots.reasons import claim_line
from engine.games.werewolf.facts import Claim
from engine.rules import play
from engine.rules.game import Move
from engine.simulation.tally import simulate
from tests.engine.games.werewolf.village import Village
from tests.engine.tabletop import Tabletop

GAME = GAMES["werewolf"]
RANDOM, CLEVER = GAME.policies["random"], GAME.policies["clever"]
CAST = "werewolf werewolf seer doctor"


def dealt(head_count=9, cast=CAST, **settings):
    return Village(cast, head_count, **settings)


def moves(table, player):
    return [CLEVER(table.view(player), Random(seed)) for seed in range(60)]


def picks(table, player):
    return {move and move.choice for move in moves(table, player)}


def claim(table, seer, target):
    move = Move("vote", target, claim_line(Claim(seer, target)), Claim(seer, target))
    table.journal.add([play.reason_given(seer, move, table.state.round)])
    table.answer(seer, target)


def test_the_seer_names_a_werewolf_they_have_seen():
    table = dealt().until("day", Cy="Bo")
    assert picks(table, "Cy") == {"Bo"}
    assert table.text(moves(table, "Cy")[0].reason) == "I am the seer, and Bo is a werewolf."


def test_the_seer_neither_joins_a_crowd_against_an_innocent_they_have_seen_nor_looks_twice():
    table = dealt().until("day", Cy="Ed")
    for voter in ("Ada", "Bo", "Flo"):
        table.answer(voter, "Ed")
    assert "Ed" not in picks(table, "Cy")
    table.advance()
    assert "Ed" not in picks(table.until("seer"), "Cy")


def test_villagers_drop_their_vote_to_follow_an_undisputed_seer():
    table = dealt().until("day")
    table.answer("Ed", "Flo")
    claim(table, "Cy", "Bo")
    assert picks(table, "Ed") == {"Bo"}


def test_a_villager_whom_a_seer_accuses_knows_it_for_a_lie():
    table = dealt().until("day")
    claim(table, "Ada", "Ed")
    assert picks(table, "Ed") == picks(table, "Cy") == {"Ada"}


def test_a_seer_taken_in_the_night_is_believed_over_their_rival():
    table = dealt().until("day")
    claim(table, "Ada", "Cy")
    claim(table, "Cy", "Ada")
    table.advance()
    assert picks(table.until("day", Bo="Cy"), "Ed") == {"Ada"}


def test_a_cornered_werewolf_claims_to_be_the_seer_in_the_seers_own_words():
    table = dealt().until("day")
    claim(table, "Cy", "Bo")
    assert {table.text(move.reason) for move in moves(table, "Bo")} == {
        "I am the seer, and Cy is a werewolf."
    }


def test_a_werewolf_shields_a_pack_mate_until_the_seer_names_them():
    table = dealt().until("day")
    for voter in ("Ed", "Flo", "Gus"):
        table.answer(voter, "Bo")
    assert "Bo" not in picks(table, "Ada")
    claim(table, "Cy", "Bo")
    assert picks(table, "Ada") == {"Bo"}


def test_villagers_hold_a_vote_for_an_innocent_against_the_voter():
    table = dealt().until("day")
    table.answer("Flo", "Gus")
    table.advance()
    table.until("day", Ada="Gus")
    choices = [move.choice for move in moves(table, "Ed")]
    assert max(set(choices), key=choices.count) == "Flo"
    against_flo = next(move for move in moves(table, "Ed") if move.choice == "Flo")
    assert table.text(against_flo.reason) == "Flo voted for Gus, who was innocent."


def test_a_persons_vote_sways_a_bot_without_ruling_it():
    table = dealt().until("day")
    table.answer("Flo", "Gus")
    followed = [move.choice for move in moves(table, "Ed")].count("Gus")
    assert 15 < followed < 55


def test_a_reason_is_worded_the_same_whoever_gives_it():
    def reasons(cast):
        table = dealt(cast=cast).until("day")
        table.answer("Flo", "Gus")
        table.answer("Hal", "Ed")
        return {move.choice: move.reason for move in moves(table, "Ed")}

    as_villager = reasons(CAST)
    for role in ("werewolf", "seer", "doctor"):
        given = reasons(f"{CAST.replace(role, 'villager', 1)} {role}")
        shared = given.keys() & as_villager.keys()
        assert shared >= {"Gus", "Hal", "Ivy"}
        assert all(given[target] == as_villager[target] for target in shared)


def test_a_werewolf_follows_a_person_in_the_pack_who_changes_their_mind():
    table = dealt().until("pack")
    table.answer("Bo", "Ed")
    for victim in ("Flo", "Gus"):
        table.answer("Ada", victim)
        assert picks(table, "Bo") == {victim}
        table.answer("Bo", victim)
        assert picks(table, "Bo") == {None}


def test_the_doctor_and_the_wolves_mostly_go_to_a_seer_who_has_spoken():
    table = dealt().until("day")
    claim(table, "Cy", "Bo")
    table.advance()
    for call, player in (("pack", "Ada"), ("doctor", "Di")):
        assert 25 < [move.choice for move in moves(table.until(call), player)].count("Cy") < 55


def test_a_bot_in_doubt_ends_a_standoff():
    table = dealt(4, "werewolf villager seer doctor").until("day")
    claim(table, "Cy", "Ada")
    for voter, target in (("Ada", "Cy"), ("Bo", "Ada"), ("Di", "Cy")):
        table.answer(voter, target)
    assert picks(table, "Bo") == {"Cy"}
    assert picks(table, "Cy") == {None}


def test_a_bot_holds_its_own_opinion_until_enough_have_voted_for_a_verdict():
    table = dealt().until("day")
    for voter, target in (("Ed", "Hal"), ("Flo", "Gus"), ("Ivy", "Gus"), ("Di", "Ada")):
        table.answer(voter, target)
    assert picks(table, "Ed") == {None}
    table.answer("Gus", "Flo")
    assert picks(table, "Ed") == {"Gus"}


def test_a_bot_never_changes_its_mind_with_nothing_new_to_go_on():
    def watched(view, rng):
        move = CLEVER(view, rng)
        if move and move.reason:
            last = next(event.fact for event in reversed(view.log) if event.fact)
            speakers.append((getattr(last, "speaker", None), view.me))
        return move

    speakers = []
    simulate(GAME, checked_settings(GAME, {}), 9, watched, games=100, seed=1)
    assert len(speakers) > 1000
    assert [me for last, me in speakers if last == me] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings", [{}, {"night": "quick"}, {"reveal": True, "ghosts_see_all": True}, {"seer": 0, "doctor": 0}]
)
def test_clever_bots_reach_a_verdict_nearly_every_day_at_every_size(settings):
    days = []
    for head_count in GAME.sizes:
        simulate(
            GAME,
            checked_settings(GAME, settings),
            head_count,
            CLEVER,
            games=6,
            seed=head_count,
            observer=lambda played: days.extend(event.line.key for event in played.journal.recap),
        )
    assert days.count("werewolf.recap.no_verdict") < days.count("werewolf.recap.died.verdict") / 100


@pytest.mark.slow
@pytest.mark.parametrize("style", ["classic", "party"])
@pytest.mark.parametrize(("side", "other"), [("village", "werewolves"), ("werewolves", "village")])
def test_each_side_does_better_when_clever(side, other, style):
    settings = checked_settings(GAME, {"style": style})
    plain, clever = (
        simulate(GAME, settings, 8, {side: policy, other: CLEVER}, games=400, seed=1).share(side)
        for policy in (RANDOM, CLEVER)
    )
    assert clever.low > plain.high


@pytest.mark.parametrize("game", ["werewolf", "at-night"])
def test_bots_finish_a_game_at_a_real_table_beside_a_guest_who_does_nothing(game):
    table = Tabletop(1, game)
    table.choose("bots/6")
    table.deal().play_out()
    assert table.table["winners"]
