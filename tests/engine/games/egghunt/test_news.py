"""News waits in the notes, and the open screen is the same with or without it."""

from itertools import groupby

from tests.engine.games.egghunt.hunting import Hunt


def open_screen(hunt, player):
    """What is drawn while the card is not held and no sheet is open. A prompt's key is never drawn."""
    view = hunt.view(player)
    prompts = [(p.kind, p.title, p.choices, p.final, None if p.aside else p.help) for p in view.prompts]
    return view.phase, view.scene, view.secrets.flash, prompts


def dated_notes(hunt, player):
    return [(hunt.text(note.heading), hunt.text(note.line)) for note in hunt.journal.notes[player]]


def test_after_done_a_poisoner_and_a_bluffer_and_their_targets_have_the_same_screens():
    real, bluff = Hunt("poison", "love"), Hunt("fork", "love")
    real.use("Ada", "poison", "Bo")
    bluff.use("Ada", "Bo")
    for player in real.players:
        assert open_screen(real, player) == open_screen(bluff, player)


def test_after_done_at_night_an_attack_and_a_bluff_and_no_plan_look_alike():
    hunt = Hunt("possessed", "fork", "love")
    hunt.dusk()
    hunt.pick("Ada", "use", "Ed", "done")
    hunt.pick("Bo", "use", "Ed", "done")
    hunt.pick("Cy", "done")
    assert open_screen(hunt, "Ada") == open_screen(hunt, "Bo") == open_screen(hunt, "Cy")


def test_a_poisoning_and_a_traded_potato_and_the_dead_leave_dated_notes_that_no_tap_clears():
    hunt = Hunt("holy", "poison", "potato")
    quiet = hunt.flash("Ada")
    hunt.use("Bo", "poison", "Ada")
    hunt.gift("Cy", "Ada")
    hunt.lynch("Ed", hammer="Ada")
    hunt.tap("Ed", "seance", text="Boo")
    hunt.pick("Ada", "done")
    assert dated_notes(hunt, "Ada") == [
        ("Day 1", "Somebody has poisoned you."),
        ("Day 1", "Cy handed you the Hot Potato."),
        ("Night 1", "Ed, from beyond: Boo"),
    ]
    assert {hunt.flash(player) for player in hunt.alive} == {quiet}


def test_the_dead_are_told_what_they_lost_and_what_still_scores_but_not_who_killed_them():
    hunt = Hunt("golden", "love possessed fork")
    hunt.night(Ada="attack Bo")
    assert hunt.notes("Bo") == ["You are out, and have lost the Love Egg and the Possessed Egg."]
    assert "still scores" in hunt.alarms("Bo")[0]


def test_a_dead_player_with_nothing_is_not_told_that_they_can_win_and_a_neighbour_cannot_tell():
    hunt = Hunt("golden", "love fork", "possessed", "sneaky")
    hunt.night(Ada="attack Bo", Cy="Di")
    assert hunt.alarms("Di") == ["You are out, and have nothing that scores."]
    assert "win" not in " ".join([*hunt.notes("Di"), hunt.flash("Di")])
    assert hunt.flash("Di") == hunt.flash("Bo")


def test_a_potatos_victim_is_told_that_it_exploded():
    hunt = Hunt("potato love")
    hunt.night()
    hunt.night()
    assert hunt.told("Ada") == [
        "Your Hot Potato has exploded.",
        "You are out.",
    ]


def test_a_rebuilt_golden_egg_says_that_it_has_one_use():
    hunt = Hunt("fragment1 fragment2 fragment3")
    assert hunt.card("Ada") == ["golden", "5 points"]
    assert hunt.text(hunt.view("Ada").secrets.card.text).startswith("Whole again, for one use.")


def test_a_defused_potato_no_longer_says_that_it_kills():
    live, defused = (Hunt(eggs).view("Ada").secrets.card.text for eggs in ("potato", "potato fork"))
    assert "kills you" in Hunt().text(live)
    assert Hunt().text(defused).startswith("It is defused")


def test_the_recap_tells_the_story_and_then_each_egg_in_one_piece():
    hunt = Hunt("love", "possessed", "sneaky")
    hunt.swap("Ada", "Bo")
    hunt.night(Cy="Ada")
    hunt.swap("Bo", "Cy")
    headings = [hunt.text(heading) for heading, _ in groupby(event.heading for event in hunt.journal.recap)]
    assert headings == ["Day 1", "Night 1", "Day 2", "Love Egg", "Possessed Egg", "Sneaky Egg"]


def test_the_held_card_warns_of_a_potato_once():
    hunt = Hunt("potato")
    assert [*hunt.card("Ada"), *hunt.alarms("Ada")].count("Your potato explodes at the end of Night 2.") == 1
