"""The closing story, the awards and the results, in the games that most tempt them to be untrue."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.games.werewolf.facts import Saved
from engine.rules import play
from engine.rules.events import Event, Journal
from engine.rules.finale import Highlight
from engine.rules.occasion import Occasion
from engine.runtime.migrations.version_3 import werewolf as migration
from engine.wording.lines import line
from tests.engine.games.werewolf.village import Village


def moments(game):
    """All that the story has to choose from."""
    return [kept.line.key.rpartition(".")[2] for kept in game.state.highlights]


def awards(game):
    earned = game.game.awards(game.state, game.journal.recap)
    return {game.text(award.title): (award.players, game.text(award.reason)) for award in earned}


def rows(game):
    return {row.player: game.text(row.text) for row in game.state.ending.reveal}


@pytest.mark.parametrize(
    ("role", "picks", "is_told"), [("jailer", "Di", False), ("cupid", "Di Ed", False), ("doctor", "Di", True)]
)
def test_a_hex_is_told_only_if_it_stopped_something(role, picks, is_told):
    assert ("hexed" in moments(Village(f"hexer {role}").night(Ada="Gus Bo", Bo=picks))) == is_told


def test_a_pardoned_idiot_is_neither_lost_nor_buried():
    game = Village("werewolf idiot gravedigger").night().condemn("Bo").night()
    assert (moments(game), game.notes("Cy")) == (["pardoned"], [])


def test_whoever_leaves_before_their_sentence_is_carried_out_did_not_hang():
    game = Village(last_words=True).night().condemn("Gus")
    game.leave("Gus")
    assert moments(game) == []


def test_a_cursed_villager_who_was_the_last_wolf_is_in_the_story_however_much_else_happened():
    game = Village("werewolf cursed doctor seer lycan fool", 12).night(Ada="Gus", Cy="Gus", Di="Ed", Flo="Ed")
    game.night(Ada="Hal", Di="Ada").condemn("Ivy").night(Ada="Bo").condemn("Ada").night().condemn("Bo")
    assert "The pack began with Ada." in game.transcript()
    assert "On night 3 the pack bit Bo" in game.transcript()


def test_a_game_that_is_ended_early_names_the_convert_too():
    game = Village("werewolf cursed").night(Ada="Bo")
    game.do(play.EndEarly())
    assert game.said() == "The pack began with Ada. On night 1 the pack bit Bo, and gained a new member."


def test_a_vote_for_someone_who_turned_only_later_makes_no_bloodhound():
    game = Village("werewolf cursed").night().vote("Bo", "Cy").night(Ada="Bo")
    assert "Bloodhound" not in awards(game)
    assert awards(game.vote("Bo", "Di").night())["Bloodhound"] == (("Di",), "1 vote cast against a werewolf")


def test_a_vote_for_a_wolf_still_counts_for_a_voter_who_turned_later():
    game = Village("werewolf cursed").night().vote("Ada", "Bo").night(Ada="Bo")
    assert awards(game)["Bloodhound"][0] == ("Bo",)


@pytest.mark.parametrize(
    ("third", "picks"),
    [
        ("serial-killer", {"Ada": "Cy", "Bo": "Cy"}),
        ("elder", {"Ada": "Cy", "Bo": "Cy"}),
        ("witch", {"Ada": "Di", "Bo": "Di", "Cy": "nobody Di"}),
        ("cupid serial-killer", {"Ada": "Ed", "Bo": "Ed", "Cy": "Ed Flo", "Di": "Flo"}),
    ],
)
def test_no_life_is_saved_that_needed_no_saving_or_was_lost_that_night(third, picks):
    game = Village(f"werewolf doctor {third}", 9).night(**picks)
    assert "Guardian angel" not in awards(game) and "saved" not in moments(game)
    assert f"Bo, the doctor, stopped an attack on {picks['Bo']}." in game.recap()


def test_two_attacks_on_one_patient_are_one_life_saved():
    game = Village("werewolf doctor serial-killer").night(Ada="Di", Bo="Di", Cy="Di")
    assert awards(game)["Guardian angel"] == (("Bo",), "1 life saved")


def test_the_results_say_why_a_lover_lost():
    mixed = Village("werewolf cupid").night(Bo="Ada Cy").condemn("Ada")
    assert rows(mixed)["Cy"] == (
        "Villager, in love with Ada. Lost: their sides differed, and they were not the last two."
    )
    alike = Village("werewolf cupid", 4).night(Bo="Cy Di", Ada="Cy")
    assert rows(alike)["Cy"] == "Villager, in love with Di. Both lost with their side."
    winners = Village("werewolf cupid").night(Bo="Cy Di").condemn("Ada")
    assert rows(winners)["Cy"] == "Villager, in love with Di"


def test_the_recap_says_so_when_a_win_is_lost_by_leaving():
    game = Village("werewolf tanner").night().condemn("Bo")
    game.leave("Bo")
    assert "Bo" not in game.night().condemn("Ada").winners
    assert "Bo left the table, and so gave up that win." in game.recap()


@pytest.mark.parametrize("first_night", ["kill", "peaceful"])
def test_a_lone_werewolf_is_told_to_look_at_nobody(first_night):
    game = Village("werewolf", occasion=Occasion(has_newcomers=True), first_night=first_night).until("pack")
    told = [game.text(event.line) for event in game.latest] + [game.flash("Ada") or ""]
    assert "each other" not in " ".join(told)


@pytest.mark.parametrize("first_night", ["kill", "peaceful"])
def test_the_packs_call_does_not_tell_whether_a_leaver_was_a_werewolf(first_night):
    def heard(leaver):
        game = Village(head_count=9, begun=False, first_night=first_night)
        game.leave(leaver)
        return game.until("pack").heard()

    assert heard("Ada") == heard("Gus")


def test_news_that_comes_after_a_card_was_held_is_still_pointed_to():
    game = Village("werewolf wild-child").until("news", Bo="Gus")
    game.answer("Bo", "ready")
    game.leave("Gus")
    game.timeout()
    assert game.until("news").card("Bo")[-1] == "You have news. It is in your latest notes."


@pytest.mark.parametrize(
    ("role", "rule"),
    [
        ("cupid", "While one of them is in the pack, the werewolves cannot win."),
        ("serial-killer", "Neither team can win while the serial killer is in the game."),
        ("piper", "A card that wins alone ends the game"),
    ],
)
def test_a_card_that_changes_how_others_win_is_in_the_rules_on_every_phone(role, rule):
    def rules(game):
        return " ".join(map(game.text, game.game.guide(game.game.settings_as_dealt(game.state), 7).rules))

    assert rule in rules(Village(f"werewolf {role}")) and rule not in rules(Village())


def test_a_game_that_version_2_stored_loses_its_untrue_moments():
    game = Village("werewolf doctor serial-killer cursed idiot wild-child", 10)
    game.night(Ada="Cy", Bo="Cy", Flo="Jo").condemn("Ed").leave("Jo")
    game.night(Ada="Di").vote("Di", "Gus").night()
    true = game.fork()
    game.state.hands["Flo"].marks = {}
    game.state.highlights = [replace(kept, weight=min(kept.weight, 4)) for kept in game.state.highlights] + [
        Highlight(4, line("werewolf.say.story.saved", player="Bo", target="Cy")),
        Highlight(2, line("werewolf.say.story.wronged", player="Ed", role="idiot")),
    ]
    old_facts = {"werewolf.recap.became": None, "werewolf.recap.stopped": Saved("Bo")}
    events = [replace(event, fact=old_facts.get(event.line.key, event.fact)) for event in game.events]
    state, events = msgspec.to_builtins((game.state, events))

    migration.upgrade(state, events)
    game.state, facts = msgspec.convert(state, game.game.state_type), game.game.fact_type | None
    events = msgspec.convert(events, list[Event])
    game.journal = Journal(replace(event, fact=msgspec.convert(event.fact, facts)) for event in events)
    assert (game.state, awards(game)) == (replace(true.state, is_news_due=True), awards(true))
