"""The lints can fail: each finds a mistake that is planted in a few lines of code."""

import ast

import pytest

from scripts.lint import cards, keys, page_keys

ENTRIES = {"table.say.hello": ["Hello, {player:name}."]}
GREETING = 'say("table.say.hello", player=seat)\n'


@pytest.mark.parametrize(
    ("code", "found"),
    [
        (GREETING, []),
        ('say(f"table.say.{which}", player=seat); which = "hello"', []),
        ('# say("table.say.hello")', ["Nothing uses table.say.hello."]),
        ('say(f"table.say.{which}"); which = "bye"', ["Nothing uses table.say.hello."]),
        ('say("table.say.hello", name=seat)', ["a.py:1: table.say.hello is not given player."]),
        (GREETING + 'say("table.say.helo")', ["a.py:2: table.say.helo is not in the catalogue."]),
        (GREETING + 'say(f"table.sya.{which}")', ["a.py:2: table.sya.* is not in the catalogue."]),
    ],
)
def test_a_key_that_is_unused_or_missing_or_lacks_a_field_is_found(code, found):
    assert list(keys.findings({"a.py": ast.parse(code)}, ENTRIES)) == found


def test_a_pages_key_that_is_unused_or_missing_or_lacks_a_field_is_found(tmp_path):
    (tmp_path / "a.jsx").write_text(
        '// text("title.phone")\n<b>{richText("clsoe", { x: text("close") })}{text("votes.count")}</b>;'
    )
    found = list(page_keys.findings(tmp_path))
    assert found[:2] == [
        "a.jsx:2: clsoe is not in page.toml or call.toml.",
        "a.jsx:2: votes.count is not given count.",
    ]
    assert "No page uses title.phone." in found and "No page uses close." not in found


@pytest.mark.parametrize(
    ("path", "code", "card"),
    [
        ("werewolf/death/deaths.py", 'role == "witch"', "witch"),
        ("werewolf/death/deaths.py", 'out.say("werewolf.say.wake.witch")', "witch"),
        ("werewolf/death/deaths.py", "from engine.games.werewolf.roles import witch", "witch"),
        ("egghunt/night.py", 'egg.kind == "golden"', "golden"),
        ("egghunt/night.py", "from engine.games.egghunt.eggs import potato", "potato"),
    ],
)
def test_a_card_that_the_core_names_is_found(path, code, card):
    class Sources(dict):
        def __missing__(self, path):
            return ast.parse("")

    (found,) = cards.findings(Sources({f"engine/games/{path}": ast.parse(code)}))
    assert path in found and f" {card}." in found
