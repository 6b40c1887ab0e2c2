from scripts.write_egg_table import RULEBOOK, with_current_table


def test_the_rulebooks_egg_table_is_current():
    rulebook = RULEBOOK.read_text("utf-8")
    assert rulebook == with_current_table(rulebook), "run scripts/write_egg_table.py"


def test_a_stale_table_is_put_right():
    rulebook = RULEBOOK.read_text("utf-8")
    stale = rulebook.replace("| Fork | 3 |", "| Fork | 4 |")
    assert stale != with_current_table(stale) == rulebook
