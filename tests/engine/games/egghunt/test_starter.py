"""The starter set, and cards that a newcomer can read by themselves."""

import re

import pytest

from engine.games.egghunt.eggs import KINDS
from engine.games.egghunt.starter import starter_set
from engine.rules.occasion import Occasion
from engine.wording.catalogue import catalogue, in_tone
from engine.wording.tags import Tone
from tests.engine.games.egghunt.hunting import EGGS, Hunt
from tests.engine.playing import Sitting


@pytest.mark.parametrize("head_count", range(5, 19))
def test_only_the_simplest_eggs_are_dealt_and_each_is_named_taught_and_in_the_guide(head_count):
    kinds = set(starter_set(head_count))
    assert len(kinds) == max(10, head_count)
    for seed in range(5):
        table = Sitting("egghunt", head_count, str(seed), eggs="starter")
        assert {"golden", "possessed"} <= {egg.kind for _, egg in table.state.owned_eggs()} <= kinds
    taught = Sitting("egghunt", head_count, occasion=Occasion(has_newcomers=True), eggs="starter")
    lessons = " ".join(table.text(event.line) for event in taught.events if event.delivery == "coaching")
    for kind in EGGS:
        name = catalogue("en")[f"egghunt.egg.{kind}"][0]
        assert (name in lessons) == (name in table.said()) == (kind in kinds)
    assert {card.id for card in table.game.guide(table.state.settings, head_count).cards} == {
        *kinds,
        "fragment",
    }


def test_the_starter_rules_speak_of_no_egg_outside_the_set():
    table = Sitting("egghunt", 8, eggs="starter")
    assert not re.search(
        "Fork|otato", " ".join(map(table.text, table.game.guide(table.state.settings, 8).rules))
    )


def test_the_golden_egg_offers_only_the_powers_that_were_taught():
    menus = {}
    for eggs in ("all", "starter"):
        hunt = Hunt("golden love", eggs=eggs)
        hunt.dusk()
        hunt.pick("Ada", "use")
        menus[eggs] = set(hunt.choices("Ada"))
    assert menus["all"] - menus["starter"] == {"sense", "investigate", "judge"}


@pytest.mark.parametrize("tone", Tone)
@pytest.mark.parametrize("kind", KINDS)
def test_a_card_explains_any_other_egg_that_it_names(kind, tone):
    english = catalogue(in_tone("en", tone))
    (text,) = english[f"egghunt.card.{kind}"]
    for other in KINDS.keys() - {kind}:
        name = english[f"egghunt.egg.{other}"][0].removesuffix(" Egg")
        assert name not in text or re.search(rf"{name}( Egg)?(, an egg | \()", text), other
