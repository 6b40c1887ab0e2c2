"""A role is one file, one line in a list, its wording, its picture and its tests."""

from pathlib import Path

import pytest

from engine.games.werewolf import roles
from engine.games.werewolf.roles import ROLES
from engine.wording.catalogue import catalogue
from scripts.write_role_table import RULEBOOK, with_current_table

GAME_FOLDER = Path(roles.__file__).parents[1]
FILES = {role.replace("-", "_") for role in ROLES}


def test_every_role_has_one_file_and_one_file_of_tests():
    assert {file.stem for file in (GAME_FOLDER / "roles").glob("[a-z]*.py")} == FILES
    assert {file.stem for file in (Path(__file__).parent / "roles").glob("*.py")} == {
        f"test_{f}" for f in FILES
    }


@pytest.mark.parametrize("role", ROLES.values(), ids=ROLES)
def test_every_role_is_worded(role):
    keys = [f"{table}.{role.id}" for table in ("role", "a_role", "count", "card", "say.coach_role")]
    if role.powers and not role.disguise:
        keys += [f"{table}.{role.id}" for table in ("called", "say.wake", "say.coach")]
    keys += [f"ask.{power.id}" for power in (*role.powers, role.day_act, role.last_act) if power]
    assert [key for key in keys if f"werewolf.{key}" not in catalogue("en")] == []


def test_the_rulebooks_table_of_roles_is_current():
    rulebook = RULEBOOK.read_text("utf-8")
    assert rulebook == with_current_table(rulebook), "run scripts/write_role_table.py"


def test_a_stale_table_is_put_right():
    rulebook = RULEBOOK.read_text("utf-8")
    stale = rulebook.replace("| `lycan` | Village |", "| `lycan` | Werewolves |")
    assert stale != with_current_table(stale) == rulebook
