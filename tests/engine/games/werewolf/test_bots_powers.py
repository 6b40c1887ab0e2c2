"""Clever bots use each power sensibly, and speak up when they are accused."""

from collections import Counter
from random import Random

import pytest

from engine.games import GAMES
from engine.games.werewolf.bots.reasons import claim_line
from engine.games.werewolf.facts import Claim
from engine.rules import play
from engine.rules.game import Move
from tests.engine.games.werewolf.village import Village

CLEVER = GAMES["werewolf"].policies["clever"]


def moves(game, player):
    return [CLEVER(game.view(player), Random(seed)) for seed in range(40)]


def picks(game, player):
    return Counter(move and move.choice for move in moves(game, player))


def named(cast, **settings):
    """Ada and Bo are werewolves and Cy is the seer, who has named Ada on the first day. The role is Di's."""
    game, claim = Village(f"werewolf werewolf seer {cast}", 10, **settings).night(), Claim("Cy", "Ada")
    game.journal.add([play.reason_given("Cy", Move("vote", "Ada", claim_line(claim), claim), 1)])
    return game


@pytest.mark.parametrize("role", ["witch", "vigilante"])
def test_a_single_kill_is_kept_until_there_is_a_sure_suspect(role):
    assert set(picks(Village(f"werewolf werewolf seer {role}", 10).night().until(role), "Di")) == {"nobody"}
    assert set(picks(named(role).until(role), "Di")) == {"Ada"}


def test_the_witch_always_saves_herself_and_a_seer_who_has_spoken_but_not_just_anyone():
    def potion(victim):
        return set(picks(named("witch").until("witch", Ada=victim), "Di"))

    assert [potion(victim) for victim in ("Di", "Cy", "Jo")] == [{"Di"}, {"Cy"}, {"Jo", "nobody"}]


def test_the_hunter_shoots_and_the_knight_challenges_the_one_whom_the_seer_named():
    assert set(picks(named("hunter").night(Bo="Di"), "Di")) == {"Ada"}
    assert {(move.prompt, move.choice) for move in moves(named("knight"), "Di")} == {("power", "Ada")}
    assert {move.prompt for move in moves(Village("werewolf knight").night(), "Bo")} == {"vote"}


@pytest.mark.parametrize(
    ("role", "target"), [("jailer", "Ada"), ("tracker", "Ada"), ("bodyguard", "Cy"), ("hexer", "Cy")]
)
def test_a_nightly_power_mostly_goes_to_the_suspect_or_to_the_seer(role, target):
    assert picks(named(role).until(role), "Di")[target] >= 18


def test_the_mayor_declares_when_votes_gather():
    game = Village("werewolf mayor").night()
    assert "declare" not in picks(game, "Bo")
    assert set(picks(game.vote("Bo", "Cy", "Di"), "Bo")) == {"declare"}


def test_nobody_votes_for_a_fellow_mason_or_a_lover_or_attacks_a_lover():
    assert "Cy" not in picks(Village("werewolf mason mason").night().vote("Cy", "Di", "Ed"), "Bo")
    game = Village("werewolf werewolf cupid").night(Cy="Bo Gus").vote("Gus", "Di", "Ed")
    assert "Gus" not in picks(game, "Bo")
    game.until("pack").answer("Ada", "Gus")
    assert "Gus" not in picks(game, "Bo")


def test_those_with_private_knowledge_vote_by_it():
    tracker = Village("werewolf tracker").night(Ada="Gus", Bo="Ada")
    sorcerer = Village("werewolf sorcerer seer").night(Bo="Cy")
    executioner = Village("werewolf executioner").night()
    target = executioner.state.hands["Bo"].marks["target"]
    assert [set(picks(game, "Bo")) for game in (tracker, sorcerer, executioner)] == [
        {"Ada"},
        {"Cy"},
        {target},
    ]


def test_the_gravedigger_trusts_those_who_voted_out_a_werewolf():
    game = Village("werewolf werewolf gravedigger").night().vote("Ada", "Cy", "Di", "Ed", "Flo").night()
    chosen = picks(game, "Cy")
    assert chosen["Bo"] + chosen["Gus"] > 30


def test_the_minion_shields_the_pack_and_the_tanner_draws_attention_with_a_false_claim():
    assert "Ada" not in picks(Village("werewolf minion").night().vote("Ada", "Cy", "Di"), "Bo")
    claims = [
        move for move in moves(Village("werewolf tanner seer").night(), "Bo") if isinstance(move.fact, Claim)
    ]
    assert 15 < len(claims) < 35


def test_a_jury_condemns_the_one_whom_the_seer_named_and_spares_the_seer():
    for accused, verdict in (("Ada", "guilty"), ("Cy", "spare")):
        game = named("villager", day="trial").vote(accused, "Ed", "Flo", "Gus", "Hal").until("jury")
        assert set(picks(game, "Jo")) == {verdict}


def defences(cast, **night):
    game = Village(cast, day="trial").night(**night).vote("Ada", "Cy", "Di", "Ed")
    return {game.text(move.reason) for move in moves(game, "Ada")}


def test_on_trial_a_villager_pleads_the_seer_tells_all_and_a_werewolf_does_either():
    (plea,), (claim,) = defences("villager werewolf seer"), defences("seer werewolf", Ada="Gus")
    assert "wrong one" in plea and claim.endswith("you can trust Gus.")
    lies = defences("werewolf villager seer")
    assert plea in lies and any(lie.startswith("I am the seer. I have found no wolf yet") for lie in lies)


def test_on_a_majority_day_a_bot_pleads_once_when_it_is_one_vote_from_the_gallows():
    game = Village("werewolf", 7).night().vote("Ada", "Bo").vote("Bo", "Cy", "Di", "Ed")
    plea = CLEVER(game.view("Bo"), Random(1))
    assert plea.fact.is_plea and plea.choice == "Ada"
    game.journal.add([play.reason_given("Bo", plea, 1)])
    assert set(picks(game, "Bo")) == {None}
