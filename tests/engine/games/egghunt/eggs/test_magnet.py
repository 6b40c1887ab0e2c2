from tests.engine.games.egghunt.hunting import EGGS, Hunt


def test_the_magnet_says_only_yes_or_no_to_golden_the_potato_and_the_fork_anywhere():
    results = {}
    for egg in {*EGGS, "fragment2"} - {"magnet"}:
        hunt = Hunt("magnet", f"fragment1 {egg}")
        hunt.night(Ada="Bo")
        results.setdefault(hunt.told("Ada")[0], set()).add(egg)
    assert len(results) == 2
    assert results["Bo owns the Golden Egg, the Hot Potato or the Fork."] == {"golden", "potato", "fork"}
