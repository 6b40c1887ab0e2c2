"""The night: what each role learns, how swaps cross, and that its two forms settle alike."""

from itertools import permutations

import pytest

from engine.rules import play
from engine.rules.refusals import Invalid
from engine.table.queries import sharing
from tests.engine.games.changelings.village import NIGHTS, Village
from tests.engine.sharing import SharedTable
from tests.engine.tabletop import Tabletop

either_night = pytest.mark.parametrize("night", NIGHTS)
SPARE = "villager villager villager"
# Ada, Bo and Cy move cards, Di looks at her own, and Ed and Flo are asleep.
MOVERS = "pickpocket prankster sleepwalker early-riser werewolf tanner hunter villager minion"


@either_night
def test_werewolves_and_masons_meet_and_the_minion_is_not_met(night):
    village = Village(f"werewolf werewolf minion mason mason {SPARE}", night).night()
    assert [village.learnt(player) for player in village.players] == [
        ["The other werewolf is Bo."],
        ["The other werewolf is Ada."],
        ["Dealt a werewolf: Ada and Bo."],
        ["The other mason is Ed."],
        ["The other mason is Di."],
    ]


@either_night
def test_whoever_is_alone_learns_that(night):
    village = Village("minion mason villager werewolf mason villager", night).night()
    assert village.learnt("Ada") == ["No player was dealt a werewolf."]
    assert village.learnt("Bo") == ["The other mason is in the center."]


@either_night
def test_a_lone_werewolf_looks_at_a_centre_card(night):
    village = Village("werewolf villager villager werewolf seer villager", night).night(Ada="centre-2")
    assert village.learnt("Ada") == ["No other player was dealt a werewolf.", "Center card 2 was the seer."]


def test_two_werewolves_look_at_nothing():
    called = Village("werewolf werewolf villager seer villager villager").until("werewolf")
    assert called.choices("Ada") == ["seen"]
    quick = Village("werewolf werewolf villager seer villager villager", "quick").night(Ada="centre-1")
    assert quick.learnt("Ada") == ["The other werewolf is Bo."]


@either_night
@pytest.mark.parametrize(
    ("picks", "seen"),
    [
        ("Bo", ["Bo was dealt a werewolf."]),
        ("centre-3 centre-1", ["Center card 1 was the tanner.", "Center card 3 was a villager."]),
    ],
)
def test_the_seer_sees_the_cards_as_they_were_dealt(night, picks, seen):
    village = Village("seer werewolf pickpocket tanner hunter villager", night).night(Ada=picks, Cy="Bo")
    assert village.learnt("Ada") == seen


def test_the_seer_may_go_back_until_she_has_looked_and_then_it_is_final():
    village = Village(f"seer werewolf villager {SPARE}").until("seer")
    assert village.choices("Ada") == ["see_player", "see_centre", "pass"]
    village.pin("Ada", "see_centre", "back", "see_player", "Bo")
    assert not village.view("Ada").prompts
    assert village.text(village.view("Ada").secrets.flash) == "Bo was dealt a werewolf."


@either_night
@pytest.mark.parametrize("role", ["werewolf", "seer", "pickpocket", "prankster"])
def test_every_may_has_a_way_to_pass(night, role):
    village = Village(f"{role} hunter tanner werewolf villager villager", night)
    village.until(role if night == "narrated" else "turn").answer("Ada", "pass")
    assert len(village.night().learnt("Ada")) == (role == "werewolf")
    assert village.vote().held == f"{role} hunter tanner"


def test_a_power_that_is_half_used_in_a_quick_night_does_nothing():
    village = Village(f"prankster seer werewolf {SPARE}", "quick").night(Ada="Bo pass", Bo="centre-1")
    assert village.learnt("Ada") == village.learnt("Bo") == []


@either_night
def test_a_sleepwalker_who_picks_nothing_or_leaves_has_a_card_drawn(night):
    drawn = set()
    for seed in range(30):
        village = Village("sleepwalker villager villager werewolf tanner hunter", night, str(seed))
        if seed % 2:
            village.leave("Ada")
        drawn.add(village.night().vote().held.split()[0])
    assert drawn == {"werewolf", "tanner", "hunter"}


@either_night
def test_the_pickpocket_sees_the_new_card_and_does_not_act_as_it(night):
    village = Village(f"pickpocket prankster werewolf {SPARE}", night).night(Ada="Bo", Bo="Ada Cy")
    assert village.learnt("Ada") == ["You swapped cards with Bo, and became the prankster."]
    assert village.vote().held == "werewolf pickpocket prankster"


@either_night
@pytest.mark.parametrize(
    ("stolen", "muddled", "held"),
    [
        # The swaps do not meet.
        ("Ed", "Di Flo", "werewolf prankster hunter tanner pickpocket early-riser"),
        # The prankster moves the stolen card on, or the pickpocket's, or undoes the theft.
        ("Ed", "Ada Flo", "tanner prankster hunter early-riser pickpocket werewolf"),
        ("Ed", "Ed Flo", "werewolf prankster hunter early-riser tanner pickpocket"),
        ("Ed", "Ada Ed", "pickpocket prankster hunter early-riser werewolf tanner"),
        # Someone who has been robbed still acts as the card that they were dealt.
        ("Bo", "Ed Flo", "prankster pickpocket hunter early-riser tanner werewolf"),
        ("Cy", "Ed Flo", "sleepwalker prankster hunter early-riser tanner werewolf"),
        # The sleepwalker carries a card that was slipped to them into the centre.
        ("Flo", "Cy Ed", "tanner prankster hunter early-riser sleepwalker pickpocket"),
        # One card goes through all three swaps.
        ("Ed", "Ada Cy", "sleepwalker prankster hunter early-riser pickpocket tanner"),
        # The early riser is robbed, and then muddled.
        ("Di", "Di Ed", "early-riser prankster hunter werewolf pickpocket tanner"),
    ],
)
def test_swaps_cross_in_the_order_of_the_roles(night, stolen, muddled, held):
    village = Village(MOVERS, night).night(Ada=stolen, Bo=muddled, Cy="centre-1")
    woke_as = village.view("Di").secrets.card.facts[0].values["role"]
    assert village.vote().held == held and woke_as == held.split()[3]


def test_neither_the_seats_nor_the_order_of_answering_changes_how_they_cross():
    roles = ("pickpocket", "prankster", "sleepwalker")
    for seating in permutations(roles):
        for answering in permutations(roles):
            village = Village(" ".join(seating) + " werewolf hunter villager villager", "quick")
            thief, prankster, walker = (village.players[seating.index(role)] for role in roles)
            picks = {thief: ["Di"], prankster: [thief, walker], walker: ["centre-1"]}
            for player in (village.players[seating.index(role)] for role in answering):
                village.pin(player, *picks[player])
            held = dict(zip(village.players, village.vote().held.split(), strict=True))
            assert held == {
                thief: "sleepwalker",
                prankster: "prankster",
                walker: "hunter",
                "Di": "pickpocket",
            }
            assert "In the center: Werewolf, Villager and Villager." in village.recap()


@either_night
def test_the_card_shows_what_was_dealt_and_never_a_later_swap(night):
    left_alone = Village(MOVERS, night).night(Ada="Ed")
    muddled = Village(MOVERS, night).night(Ada="Ed", Bo="Ada Flo")
    for player in ("Ada", "Ed", "Flo"):
        assert muddled.view(player) == left_alone.view(player)
    assert [muddled.view(player).secrets.card.id for player in ("Ada", "Ed")] == ["pickpocket", "werewolf"]


def test_every_role_in_the_deck_is_called_for_a_fixed_time_even_from_the_centre():
    def calls(cards):
        village, made = Village(cards), []
        while village.phase.secret:
            made.append((village.phase.key, village.phase.seconds, village.said()))
            village.timeout()
        return made

    held = calls("seer werewolf prankster hunter villager villager")
    assert held == calls("hunter villager villager seer werewolf prankster")
    assert [key for key, seconds, _ in held if seconds > 2] == ["werewolf", "seer", "prankster"]


def test_in_a_quick_night_every_screen_is_alike_and_all_then_read_a_result():
    village = Village(MOVERS, "quick")
    for _ in range(2):
        prompts = [village.view(player).prompts[0] for player in village.players]
        assert len({repr((p.key, p.title, p.help, p.among, p.choices[-1], p.final)) for p in prompts}) == 1
        assert not village.learnt("Ada")
        for player in village.players:
            village.answer(player, village.choices(player)[0])
    assert [village.choices(player) for player in village.players] == [["ready"]] * 6
    assert village.learnt("Ada")
    assert village.text(village.view("Flo").secrets.facts[0]) == "You learned nothing in the night."


def test_nobody_is_on_camera_at_night_not_even_the_werewolves():
    village = Village(f"werewolf werewolf villager {SPARE}").until("werewolf")
    assert village.game.awake_together(village.state) == ()


@pytest.mark.parametrize(
    ("night", "player", "first", "choices", "reason"),
    [
        ("narrated", "Bo", None, ("Cy", "Cy"), "chosen_twice"),
        ("narrated", "Bo", None, ("Cy",), "wrong_count"),
        ("narrated", "Bo", None, ("Ada", "Cy", "Di"), "wrong_count"),
        ("narrated", "Bo", None, ("Cy", "pass"), "wrong_count"),
        ("narrated", "Bo", None, ("Bo", "Cy"), "not_a_choice"),
        ("narrated", "Bo", None, ("Cy", "centre-1"), "not_a_choice"),
        ("narrated", "Ada", "see_centre", ("Cy", "centre-1"), "not_a_choice"),
        ("narrated", "Ada", "see_centre", ("centre-1", "centre-1"), "chosen_twice"),
        ("narrated", "Ada", "see_centre", ("centre-1",), "wrong_count"),
        ("narrated", "Ada", "see_player", ("Cy", "centre-1"), "not_a_choice"),
        ("narrated", "Ada", "see_player", ("Cy", "Di"), "wrong_count"),
        ("quick", "Ada", None, ("Cy", "centre-1"), "wrong_count"),
        ("quick", "Ada", "centre-1", ("Cy",), "not_a_choice"),
        ("quick", "Ada", "centre-1", ("centre-1",), "not_a_choice"),
        ("quick", "Bo", "Cy", ("Cy",), "not_a_choice"),
    ],
)
def test_an_illegal_answer_is_refused_with_a_reason_and_changes_nothing(
    night, player, first, choices, reason
):
    village = Village(f"seer prankster werewolf villager {SPARE}", night)
    village.until(village.state.dealt[player] if night == "narrated" else "turn")
    if first:
        village.answer(player, first)
    before = village.fork().state
    with pytest.raises(Invalid) as refused:
        play.apply(
            village.game,
            village.state,
            play.Answer(player, village.view(player).prompts[0].key, choices=choices),
        )
    assert refused.value.line.key == f"table.refuse.{reason}" and village.state == before


def test_a_phone_that_comes_to_be_shared_after_the_only_night_changes_no_setting(monkeypatch):
    box = Tabletop(4, "changelings").deal().until_phase("day")
    monkeypatch.setattr(sharing, "forces_quick_nights", lambda table, players: True)
    box.look("Ada")
    assert box.moderator.table.match.state.settings.night == "narrated"


@pytest.mark.parametrize(("role", "pair"), [("werewolf", "werewolves"), ("mason", "masons")])
def test_a_pair_who_read_one_screen_are_both_named_on_it(role, pair):
    box = SharedTable([3], "changelings", settings={"deck": "werewolf:2,mason:2"}).deal()
    state = box.moderator.table.match.state
    state.dealt = dict.fromkeys(state.dealt, "villager") | {"p1": role, "p3": role}
    box.wait_until(lambda: box.moderator.table.phase.key == role and box.view("Ada")["prompts"])
    assert box.view("Ada")["prompts"][0]["help"] == f"The {pair} are Ada and Cy."
    box.answer("Ada", "seen")
    assert box.view("Ada")["cover"]["flash"] == f"The {pair} are Ada and Cy."


def test_a_quick_night_falls_before_its_pick_is_explained():
    box = Tabletop(3, "changelings", night="quick").deal()
    assert box.spoken[-1] == "Hold your card to see what your pick does."
