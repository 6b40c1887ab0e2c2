from tests.engine.games.werewolf.knowing import Knows
from tests.engine.games.werewolf.village import Village

# Joining the pack is a change of role, which everyone knows of themselves.
KNOWS = Knows()


def test_the_packs_attack_turns_the_cursed_in_secret_and_they_are_told_at_dawn():
    game = Village("werewolf cursed").night(Ada="Bo")
    assert game.view("Cy") == Village("werewolf cursed").night().view("Cy")
    assert (game.card("Bo"), game.card("Ada")) == (
        ("werewolf", "Your pack: Ada"),
        ("werewolf", "Your pack: Bo"),
    )
    assert game.game.awake_together(game.until("pack").state) == ("Ada", "Bo")
    assert game.night(Bo="Gus").dead == ["Gus"]


def test_a_vision_on_that_night_is_of_how_things_stood_at_dusk():
    game = Village("werewolf cursed seer jailer").night(Ada="Bo", Cy="Bo").night(Cy="Bo")
    assert game.notes("Cy") == ["Bo is not a werewolf.", "Bo is a werewolf."]


def test_other_attacks_kill_the_cursed_who_then_dies_unturned():
    game = Village("werewolf cursed serial-killer", reveal=True).night(Ada="Bo", Cy="Bo")
    assert game.badges == {"Bo": "Cursed"}


def test_a_convert_is_revealed_as_a_werewolf_and_a_dead_pack_mate_never_hears_of_them():
    game = Village("werewolf werewolf cursed", 9, reveal=True).night().condemn("Bo").night(Ada="Cy")
    assert game.card("Bo") == ("werewolf", "Your pack: Ada")
    assert game.condemn("Cy").badges["Cy"] == "Werewolf"


def test_the_convert_wins_with_the_werewolves_and_the_reveal_shows_both_cards():
    game = Village("werewolf cursed", 4).night(Ada="Bo")
    assert game.winners == ["Ada", "Bo"]
    assert game.text(game.state.ending.reveal[1].text) == "Cursed, then Werewolf"
