import pytest

from engine.games.egghunt.trades import OFFERS_A_DAY, SPOKEN_TRADES_A_DAY
from engine.rules.refusals import Invalid, Refusal
from tests.engine.games.egghunt.hunting import Hunt


def open_offers(hunt):
    return [hunt.text(fact) for fact in hunt.view("Ed").scene.facts]


def test_a_swap_exchanges_held_eggs_once_it_is_accepted():
    hunt = Hunt("love golden", "nosy holy")
    hunt.tap("Ada", "swap", "Bo")
    assert (open_offers(hunt), hunt.eggs("Ada")[0]) == (["Ada offers Bo a swap."], "love")
    hunt.tap("Bo", "offer", "swap:Ada")
    assert (hunt.eggs("Ada"), hunt.eggs("Bo")) == (["nosy", "golden"], ["love", "holy"])
    assert (hunt.said(), open_offers(hunt)) == ("Ada and Bo swap eggs.", [])


def test_a_gift_hands_over_the_held_egg():
    hunt = Hunt("love", "nosy")
    hunt.gift("Ada", "Bo")
    assert (hunt.eggs("Ada"), hunt.eggs("Bo")) == ([], ["nosy", "love"])
    assert hunt.told("Bo") == ["Ada handed you the Love Egg."]


def test_offering_a_swap_back_accepts_it():
    hunt = Hunt("love", "nosy")
    hunt.tap("Ada", "swap", "Bo")
    hunt.tap("Bo", "swap", "Ada")
    assert hunt.eggs("Ada") == ["nosy"]


def test_a_player_has_one_offer_at_a_time_and_can_withdraw_it():
    hunt = Hunt("love", "nosy")
    hunt.tap("Ada", "give", "Bo")
    assert not hunt.prompt("Ada", "swap")
    hunt.tap("Ada", "withdraw", "withdraw")
    assert (hunt.announced(), hunt.prompt("Bo", "offer")) == (["trade.withdrawn"], None)


def test_offers_can_be_declined():
    hunt = Hunt("love", "nosy", "holy")
    hunt.tap("Ada", "give", "Cy")
    hunt.tap("Bo", "swap", "Cy")
    hunt.tap("Cy", "offer", "decline")
    assert open_offers(hunt) == ["Bo offers Cy a swap."]
    hunt.tap("Cy", "offer", "decline")
    assert (open_offers(hunt), hunt.eggs("Cy")) == ([], ["holy"])


def test_a_tap_meant_for_a_gift_cannot_accept_a_swap():
    hunt = Hunt("potato", "golden")
    hunt.tap("Ada", "give", "Bo")
    hunt.tap("Ada", "withdraw", "withdraw")
    hunt.tap("Ada", "swap", "Bo")
    with pytest.raises(Invalid):
        hunt.tap("Bo", "offer", "give:Ada")


def test_an_offer_lapses_at_dusk():
    hunt = Hunt("love", "nosy")
    hunt.tap("Ada", "swap", "Bo")
    hunt.night()
    assert not hunt.prompt("Bo", "offer")


def test_an_offer_lapses_when_the_offerers_hand_is_empty():
    hunt = Hunt("poison")
    hunt.wear("poison")
    hunt.tap("Ada", "give", "Bo")
    hunt.use("Ada", "antidote", "Ada")
    assert (hunt.announced(), open_offers(hunt)) == (["trade.lapsed"], [])


def test_a_swap_needs_an_egg_in_both_hands():
    hunt = Hunt("love", "nosy")
    assert [choice.id for choice in hunt.prompt("Ada", "swap").choices] == ["Bo", "back"]
    assert not hunt.prompt("Cy", "swap")
    hunt.tap("Ada", "swap", "Bo")
    hunt.gift("Bo", "Cy")
    assert not open_offers(hunt)


@pytest.mark.parametrize("leaver", ["Ada", "Bo"])
def test_an_offer_lapses_when_either_player_leaves(leaver):
    hunt = Hunt("love", "nosy")
    hunt.tap("Ada", "give", "Bo")
    hunt.leave(leaver)
    assert not open_offers(hunt)


def test_offers_are_limited_each_day_and_cannot_keep_the_narrator_talking():
    hunt, spoken = Hunt("love", "nosy"), 0
    for _ in range(OFFERS_A_DAY):
        hunt.swap("Ada", "Bo")
        spoken += bool(hunt.said())
    assert (spoken, hunt.announced()) == (SPOKEN_TRADES_A_DAY, ["trade.made.swap"])
    assert not hunt.prompt("Ada", "give")
    assert any("last offer today" in note for note in hunt.notes("Ada"))
    hunt.night()
    assert hunt.prompt("Ada", "give")


def test_a_gift_offer_lapses_when_its_egg_is_swapped_away():
    hunt = Hunt("potato", "golden")
    hunt.tap("Ada", "give", "Cy")
    hunt.swap("Bo", "Ada")
    assert "trade.lapsed" in hunt.announced()
    assert (hunt.prompt("Cy", "offer"), hunt.eggs("Ada")) == (None, ["golden"])


def test_after_a_secret_change_of_egg_the_offer_stands_and_the_card_says_what_it_is_for():
    hunt = Hunt("poison love")
    hunt.wear("poison")
    hunt.tap("Ada", "give", "Cy")
    assert hunt.alarms("Ada") == ["You are offering Cy your Poison Egg."]
    hunt.use("Ada", "poison", "Bo")
    assert hunt.alarms("Ada") == ["You are offering Cy your Love Egg."]
    hunt.tap("Cy", "offer", "give:Ada")
    assert hunt.owner("love") == "Cy"


def test_offers_come_one_at_a_time_and_each_is_declined_by_itself():
    hunt = Hunt("love", "nosy", "holy", "golden")
    for player in ("Bo", "Cy", "Di"):
        hunt.tap(player, "give", "Ada")
    assert [choice.id for choice in hunt.prompt("Ada", "offer").choices] == ["give:Bo", "decline", "next"]
    hunt.tap("Ada", "offer", "next")
    hunt.tap("Ada", "offer", "decline")
    hunt.tap("Ada", "offer", "give:Di")
    assert [choice.id for choice in hunt.prompt("Ada", "offer").choices] == ["give:Bo", "decline"]
    assert hunt.eggs("Ada") == ["love", "golden"]


def test_a_no_meant_for_a_withdrawn_offer_does_not_decline_the_next():
    hunt = Hunt("love", "nosy", "holy")
    for player in ("Bo", "Cy"):
        hunt.tap(player, "give", "Ada")
    seen = hunt.prompt("Ada", "offer")
    hunt.tap("Bo", "withdraw", "withdraw")
    with pytest.raises(Refusal):
        hunt.answer("Ada", "decline", prompt=seen.key)
