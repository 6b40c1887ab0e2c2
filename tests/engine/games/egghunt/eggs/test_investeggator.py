from tests.engine.games.egghunt.hunting import EGGS, Hunt

GROUPS = (
    "love cleaner", "clumsy sneaky", "golden fragment1", "poison possessed", "potato fork",
    "magnet lawful investeggator", "holy annoying", "hardboiled chicken", "mimic nosy",
)  # fmt: skip


def reading(egg):
    """The Investeggator itself can only be read by the Golden Egg."""
    by_golden = egg == "investeggator"
    hunt = Hunt("golden" if by_golden else "investeggator", egg)
    hunt.night(Ada="investigate Bo" if by_golden else "Bo")
    return hunt.told("Ada")[0]


def test_the_investeggator_learns_the_group_of_the_held_egg():
    found = {}
    for egg in (*EGGS, "fragment1"):
        found.setdefault(reading(egg), set()).add(egg)
    assert sorted(map(sorted, found.values())) == sorted(sorted(group.split()) for group in GROUPS)
    assert all(egg.rstrip("1") in text.lower() for text, eggs in found.items() for egg in eggs)


def test_it_does_not_see_into_the_collection_and_an_empty_hand_reads_as_empty():
    assert (reading("love golden"), reading("")) == (reading("love"), "Bo held no egg.")
