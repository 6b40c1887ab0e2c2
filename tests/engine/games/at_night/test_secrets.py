"""What a glance at a neighbour's phone, or an ear on the narrator, must not give away."""

from msgspec import structs

from tests.engine.games.at_night.village import Village


def in_public(table):
    view = table.view("Ed")
    return view.phase, view.scene, list(view.log)


def at_a_glance(table, player):
    """Without what stays behind hold-to-see."""
    view = table.view(player)
    return structs.replace(view, secrets=view.secrets.flash, notes=())


def test_a_ballot_looks_the_same_with_a_token_and_without():
    as_thief, as_villager = Village(thief="Ada").until("vote"), Village(thief="Bo").until("vote")
    for act in (lambda table: None, lambda table: table.tap_token("Ada"), lambda table: table.vote(Ada="Cy")):
        act(as_thief)
        act(as_villager)
        assert at_a_glance(as_thief, "Ada") == at_a_glance(as_villager, "Ada")


def test_a_quick_night_looks_the_same_on_the_thiefs_phone():
    tables = [Village(thief=thief, night="quick").until("quick") for thief in ("Ada", "Bo")]
    assert at_a_glance(tables[0], "Ada") == at_a_glance(tables[1], "Ada")
    for table in tables:
        table.answer("Ada", "Cy")
    assert at_a_glance(tables[0], "Ada") == at_a_glance(tables[1], "Ada")


def test_a_ballot_and_its_token_roll_change_no_other_view():
    table = Village().until("vote")
    before = structs.replace(table.view("Ed"), log=list(table.journal.log), notes=[])
    table.vote(twice=["Bo"], Bo="Ed")
    assert table.view("Ed") == before


def test_totals_and_ballots_stay_secret():
    landslide, squeaker = Village(), Village()
    landslide.vote(twice=["Cy", "Di"], Ada="Bo", Cy="Bo", Di="Bo")
    squeaker.vote(Cy="Bo", Di="Bo")
    assert in_public(landslide.until("day")) == in_public(squeaker.until("day"))


def test_a_tie_sounds_like_a_count_with_no_votes_left():
    tied, emptied = Village(), Village()
    tied.vote(Ada="Bo", Cy="Bo", Bo="Cy")
    emptied.vote(Ada="Bo")
    tied.load_dice(lambda state: state.named == "Bo")
    assert in_public(tied.until("verdict")) == in_public(emptied.until("verdict"))


def test_a_failed_theft_and_a_pass_are_the_same_in_public_the_die_included():
    failures = 0
    for seed in range(20):
        tried, passed = (Village(seed=str(seed)).until("call") for _ in range(2))
        tried.answer("Ada", "Bo")
        passed.answer("Ada", "pass")
        if tried.until("theft_roll").state.die < 5:
            failures += 1
            for stage in ("theft_roll", "day"):
                assert in_public(tried.until(stage)) == in_public(passed.until(stage))
                assert tried.view("Bo") == passed.view("Bo")
    assert failures > 5


def test_eyes_are_shut_before_the_thiefs_prompt_appears_and_until_it_is_gone():
    table = Village().until("dusk")
    seen = []
    for _ in range(4):
        seen.append((table.phase.secret, bool(table.view("Ada").prompts), table.notes("Ada")))
        table.timeout()
    assert seen == [(True, False, []), (True, True, []), (True, False, []), (False, False, [])]


def test_nobody_is_asked_again_for_having_voted_for_a_leaver():
    tables = [Village(), Village()]
    for table, target in zip(tables, ("Bo", "Di"), strict=True):
        table.vote(twice=["Cy"], Cy=target)
        table.leave("Bo")
    assert at_a_glance(tables[0], "Cy") == at_a_glance(tables[1], "Cy")


def test_nobody_is_asked_again_for_having_picked_a_leaver_in_a_quick_night():
    table = Village(night="quick").until("quick")
    table.answer("Ada", "Bo")
    table.leave("Bo")
    assert table.view("Ada").prompts == ()
    assert table.until("theft_roll").state.die < 5
