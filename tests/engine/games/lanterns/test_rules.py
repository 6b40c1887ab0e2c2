from collections import Counter

import pytest

from engine.games import GAMES, checked_settings
from engine.rules import play
from engine.rules.occasion import Occasion
from engine.rules.refusals import Refusal
from tests.engine.games.lanterns.knowledge import SNUFFERS
from tests.engine.games.lanterns.village import SEVEN, WITH_AN_ORACLE, Village
from tests.engine.playing import NAMES, Sitting


def deck(head_count, **settings):
    return Counter(Sitting("lanterns", head_count, **settings).state.roles.values())


@pytest.mark.parametrize(
    ("head_count", "snuffers", "parties"),
    [
        (5, 2, [2, 3, 2, 3, 3]),
        (6, 2, [2, 3, 4, 3, 4]),
        (7, 3, [2, 3, 3, 4, 4]),
        (8, 3, [3, 4, 4, 5, 5]),
        (9, 3, [3, 4, 4, 5, 5]),
        (10, 4, [3, 4, 4, 5, 5]),
    ],
)
def test_the_head_count_fixes_the_sides_and_the_parties(head_count, snuffers, parties):
    for style in ("plain", "oracle", "court"):
        assert sum(deck(head_count, style=style)[role] for role in SNUFFERS) == snuffers
    assert [stop.size for stop in Sitting("lanterns", head_count).view("Ada").scene.track.stops] == parties


def test_each_style_has_its_deck_and_a_custom_one_is_filled_up_on_both_sides():
    assert deck(5, style="plain") == deck(5, style="custom") == {"keeper": 3, "snuffer": 2}
    assert deck(5) == {"oracle": 1, "keeper": 2, "stalker": 1, "snuffer": 1}
    court = {"oracle": 1, "acolyte": 1, "keeper": 2, "stalker": 1, "impostor": 1}
    assert (deck(6, style="court"), deck(7, style="court")) == (court, court | {"shade": 1})
    assert (
        deck(7, deck="stray")
        == deck(7, deck="stray,snuffer:2,keeper:4")
        == {"keeper": 4, "snuffer": 2, "stray": 1}
    )


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("oracle", 'needs the card "Stalker"'),
        ("stalker", 'needs the card "Oracle"'),
        ("acolyte", 'needs the card "Oracle"'),
        ("shade", 'needs the card "Oracle"'),
        ("oracle,stalker,impostor", 'needs the card "Acolyte"'),
        ("oracle,stalker,shade,stray", "snuffers' side has 2 cards. Take out 1"),
        ("keeper:4", "keepers' side has 3 cards. Take out 1"),
        ("stray:2", "only once"),
        ("snuffer:9", "1 to 4 times"),
        ("seer", 'no role "seer"'),
        ("oracle:x", "names each role once"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_mend(cards, reason):
    with pytest.raises(Refusal, match=reason):
        deck(5, deck=cards)


def test_each_card_shows_whom_it_should_and_in_seat_order():
    table = Village("impostor oracle acolyte stalker shade stray keeper keeper keeper keeper")
    assert [table.sight(player) for player in table.players[:7]] == [
        "Snuffing with you: Di and Ed / The stray is on your side too, unknown to you.",
        "On the snuffers' side: Ada, Di and Flo / So is the shade, whom you cannot see.",
        "Of Ada and Bo, one is the oracle and one the impostor.",
        "Snuffing with you: Ada and Ed / The stray is on your side too, unknown to you.",
        "Snuffing with you: Ada and Di / The stray is on your side too, unknown to you.",
        "You know nobody else's side.",
        "You know nobody else's side.",
    ]
    assert Village("oracle acolyte keeper stalker snuffer").sight("Bo") == "The oracle: Ada"
    assert Village(WITH_AN_ORACLE).sight("Ada") == "On the snuffers' side: Di and Ed"


def test_the_first_leader_is_drawn_and_the_lead_passes_after_every_proposal():
    assert {Sitting("lanterns", 5, str(seed)).state.leader for seed in range(30)} == set(NAMES[:5])
    table = Village()
    table.refuse()
    assert table.phase.awaited == ("Bo",)
    table.lantern("Ada Bo")
    assert (table.phase.awaited, table.choices("Bo")) == (("Cy",), [])


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ("Ada", "exactly 2"),
        ("Ada Bo Cy", "exactly 2"),
        ("Bo Bo", "only once"),
        ("Ada Zed", "not one of the choices"),
    ],
)
def test_an_illegal_party_is_refused_with_its_reason_and_changes_nothing(members, reason):
    table = Village()
    before = table.fork().state
    with pytest.raises(Refusal, match=reason):
        play.apply(table.game, table.state, play.Answer("Ada", "party", choices=tuple(members.split())))
    assert table.state == before


@pytest.mark.parametrize(("ayes", "kind"), [("Ada Bo Cy", "party"), ("Ada Bo Cy Di", "lantern")])
def test_more_than_half_must_say_yes(ayes, kind):
    table = Village("keeper keeper keeper keeper snuffer snuffer")
    table.name("Ada Bo")
    table.vote(ayes)
    table.listen()
    assert table.view("Bo").prompts[0].kind == kind


def test_the_votes_are_shown_together_and_by_name():
    table = Village()
    table.name("Ada Bo")
    before = table.game.scene(table.state)
    for player in ("Ed", "Di", "Cy", "Bo"):
        table.answer(player, "no" if player == "Di" else "yes")
        assert (table.game.scene(table.state), table.latest) == (before, [])
    table.answer("Ada", "no")
    assert [table.text(each) for each in table.track.past[0].details] == [
        "Yes: Bo, Cy and Ed.",
        "No: Ada and Di.",
    ]
    assert table.text(table.game.scene(table.state).badges["Di"]) == "voted no"


def test_the_fifth_refusal_running_is_warned_of_and_wins_for_the_snuffers():
    table = Village()
    assert ["One more refusal" in table.refuse() for _ in range(4)] == [False, False, False, True]
    spared = table.fork()
    table.refuse()
    assert table.winners == ["Di", "Ed"]
    spared.lantern("Ada Bo")
    spared.refuse()
    assert (spared.winners, spared.track.strikes.count) == ([], 1)


def test_a_keepers_snuff_counts_as_light_and_every_screen_is_alike():
    table = Village()
    table.send("Ada Di")
    assert table.view("Ada").prompts == table.view("Di").prompts != ()
    assert table.view("Bo").prompts == ()
    table.choose("Ada")
    table.listen()
    assert table.lanterns == ["lit"]


def test_the_flames_come_one_at_a_time_and_alike_whoever_snuffed():
    def told(snuffing):
        table = Village()
        table.lantern("Ada Bo")
        table.send("Cy Di Ed")
        table.choose(snuffing)
        seen = []
        while table.phase.is_interlude:
            public = [event for event in table.latest if event.audience == "table"]
            seen.append((table.track.marks, table.lanterns, table.phase, public))
            table.timeout()
        return seen

    assert told("Di") == told("Ed")
    assert [(marks, lanterns) for marks, lanterns, *_ in told("Di")] == [
        ((None, None, None), ["lit"]),
        (("lit", None, None), ["lit"]),
        (("lit", "lit", None), ["lit"]),
        (("lit", "lit", "dark"), ["lit"]),
        (("lit", "lit", "dark"), ["lit", "dark"]),
    ]
    assert told("")[:3] == told("Di")[:3]


@pytest.mark.parametrize(("snuffing", "fourth"), [("Ed", "lit"), ("Ed Flo", "dark")])
def test_from_seven_players_it_takes_two_to_snuff_the_fourth_lantern(snuffing, fourth):
    table = Village(SEVEN)
    table.lantern("Ada Ed", "Ed")
    table.lantern("Ada Bo Cy")
    assert "It takes two" in table.lantern("Ada Bo Ed", "Ed")
    table.lantern("Ada Bo Ed Flo", snuffing)
    assert table.lanterns == ["dark", "lit", "dark", fourth]


def test_at_a_smaller_table_one_snuffs_the_fourth_and_three_dark_lanterns_end_it():
    table = Village(WITH_AN_ORACLE)
    table.lantern("Ada Bo")
    for members in ("Ada Bo Di", "Ada Di", "Ada Bo Di"):
        table.lantern(members, "Di")
    assert (table.lanterns, table.winners) == (["lit", "dark", "dark", "dark"], ["Di", "Ed"])


def test_without_an_oracle_three_lit_lanterns_win():
    table = Village()
    table.light_three()
    assert table.winners == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(("guess", "winners"), [("Ada", "Di Ed"), ("Bo", "Ada Bo Cy"), (None, "Ada Bo Cy")])
def test_with_an_oracle_the_snuffers_are_revealed_and_the_stalker_has_one_guess(guess, winners):
    table = Village(WITH_AN_ORACLE)
    assert "The snuffers were Di and Ed" in table.light_three()
    assert (table.choices("Di"), table.choices("Ed"), table.winners) == (["Ada", "Bo", "Cy"], [], [])
    table.answer("Di", guess) if guess else table.advance()
    assert "The oracle was Ada" in table.listen()
    assert table.winners == winners.split()


def test_a_step_that_is_cut_short_passes_the_lead_or_counts_no_or_counts_light():
    table = Village()
    for _ in range(6):
        assert (table.phase.seconds, table.phase.next.after_seconds) == (None, 60)
        table.advance()
    assert (table.state.leader, table.track.strikes.count, table.track.past) == ("Bo", 0, ())
    table.name("Di Ed")
    table.answer("Ada", "yes")
    table.answer("Bo", "yes")
    table.advance()
    assert table.track.past[0].noes == ("Cy", "Di", "Ed")
    table.listen()
    table.send("Di Ed")
    table.advance()
    table.listen()
    assert table.lanterns == ["lit"]


def test_the_leaders_clock_passes_the_lead_and_is_on_no_other_step():
    table = Village(talk_seconds=90)
    assert table.phase.seconds == 90
    table.timeout()
    assert (table.state.leader, table.track.strikes.count) == ("Bo", 0)
    table.name("Ada Bo")
    assert table.phase.seconds is None


def test_a_leaver_plays_on_as_a_bot_whatever_their_card_and_wins_nothing():
    keeper, snuffer = Village(), Village("snuffer keeper keeper keeper snuffer")
    for table in (keeper, snuffer):
        table.leave("Ada")
    assert keeper.latest == snuffer.latest and keeper.said() == "A bot plays on for Ada."
    keeper.light_three()
    assert keeper.winners == ["Bo", "Cy"]


def test_newcomers_are_taught_each_role_that_someone_has_not_met():
    def taught(**occasion):
        game = GAMES["lanterns"]
        settings = checked_settings(game, {"style": "court"})
        _, events = play.start(game, tuple(NAMES[:5]), settings, "seed", Occasion(**occasion))
        return {event.line.key.rpartition(".")[2] for event in events if event.delivery == "coaching"}

    assert taught(has_newcomers=True) == {"goal", "oracle", "stalker", "acolyte", "impostor"}
    assert taught(lessons=("oracle", "stalker")) == {"acolyte", "impostor"}
    assert taught(has_newcomers=True, teaching="short") == {"goal_in_short"}
    assert taught(has_newcomers=True, teaching="off") == set()


def test_the_deck_is_told_with_the_size_of_each_side():
    table = Village()
    told = [
        table.text(table.game.lineup(table.game.settings_type(style=style), 7).summary)
        for style in ("plain", "oracle")
    ]
    assert told == ["3 snuffers and 4 keepers", "3 snuffers and 4 keepers, including a stalker and an oracle"]


def test_the_story_names_the_oracle_though_there_was_no_last_guess():
    table = Village(WITH_AN_ORACLE)
    for members in ("Ada Di", "Ada Bo Di", "Bo Di"):
        said = table.lantern(members, "Di")
    assert "The oracle was Ada." in said


def test_no_lantern_is_marked_as_current_once_none_is_being_played():
    table = Village(WITH_AN_ORACLE)
    table.send("Ada Bo")
    table.choose()
    marked = []
    while table.phase.is_interlude:
        marked.append(table.track.current)
        table.timeout()
    assert (marked, table.track.current) == ([0, 0, 0, None], 1)
    for members in ("Ada Bo Cy", "Bo Cy"):
        table.lantern(members)
    assert (table.phase.key, table.track.current) == ("hunt", None)
