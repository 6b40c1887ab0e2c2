import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from device.commands.simulate import simulate
from engine.games import GAMES

PROGRAM = [sys.executable, "-c", "from device.commands.simulate import simulate; simulate()"]


def run(arguments):
    return CliRunner().invoke(simulate, arguments.split())


@pytest.mark.parametrize(
    ("game", "sides"), [("werewolf", ["village", "werewolves"]), ("at-night", ["village", "thief"])]
)
def test_the_json_counts_wins_for_every_side(game, sides):
    result = run(f"{game} --games 1 --json")
    figures = json.loads(result.stdout)
    assert (list(figures["wins"]), sum(figures["wins"].values()), figures["games"]) == (sides, 1, 1)
    assert figures["mean_rounds"] >= 1
    assert result.stderr == ""


def test_a_deck_is_given_as_text_and_its_roles_on_their_own_are_sides():
    figures = json.loads(run("werewolf --games 5 --json --set deck=werewolf:2,tanner:1").stdout)
    assert list(figures["wins"]) == ["village", "werewolves", "tanner"]
    assert figures["settings"]["deck"] == {"werewolf": 2, "tanner": 1}


def test_egghunt_is_counted_by_starting_egg():
    figures = json.loads(run("egghunt --players 6 --games 5 --json").stdout)
    assert figures["dealt"]["golden"] == 5
    assert figures["wins"].keys() == figures["dealt"].keys() == figures["intervals"].keys()


def test_the_table_shows_what_the_json_does():
    arguments = "werewolf --players 6 --games 200 --seed 4 --policy clever"
    figures, table = json.loads(run(f"{arguments} --json").stdout), run(arguments).stdout
    wins, (low, high) = figures["wins"]["village"], figures["intervals"]["village"]
    assert f"village {wins} 200 {wins / 200:.1%} {low:.1%} to {high:.1%}" in " ".join(table.split())
    assert f"Mean rounds: {figures['mean_rounds']:.2f}" in table


def test_a_run_without_a_seed_names_the_one_that_repeats_it():
    first = run("at-night --games 20 --json").stdout
    assert run(f"at-night --games 20 --json --seed {json.loads(first)['seed']}").stdout == first


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_result_in_another_process(game):
    arguments = [*PROGRAM, game, "--games", "15", "--seed", "7", "--policy", "clever", "--json"]
    first, second = (subprocess.check_output(arguments, env=os.environ | {"PYTHONHASHSEED": n}) for n in "12")
    assert first == second


def test_settings_are_taken_as_people_type_them():
    arguments = ["Werewolf", "--games=1", "--json", "--set", "doctor=0", "--set", " Night = Quick "]
    settings = json.loads(CliRunner().invoke(simulate, [*arguments, "--set", "reveal=True"]).stdout)[
        "settings"
    ]
    assert (settings["doctor"], settings["night"], settings["reveal"]) == (0, "quick", True)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("chess", ", ".join(map(repr, GAMES))),
        ("werewolf --players 3", "4 to 20 players"),
        ("werewolf --set deck=werewolf:2,apprentice:1", "needs the seer too"),
        ("werewolf --set deck=werewolf:two", "as in werewolf:2,witch:1"),
        ("at-night --players 11", "3 to 10 players"),
        ("at-night --set wolves=2", "day_seconds, night and clues"),
        ("at-night --set night", "day_seconds, night"),
        ("at-night --set night=loud", "narrated and quick"),
        ("werewolf --set werewolves=4", "need 9 players"),
        ("werewolf --policy wise", "'random', 'clever'"),
        ("werewolf --games 0", "x>=1"),
    ],
)
def test_a_mistake_is_answered_with_what_would_be_valid(arguments, advice):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    screen, terminal = os.openpty()
    printed = subprocess.check_output([*PROGRAM, "werewolf", "--games", "4", "--json"], stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"Playing" in shown.read(4096)
    assert json.loads(printed)["games"] == 4


def test_it_imports_no_hardware_library():
    script = "import sys, device.commands.simulate; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"gpiozero", "luma", "pygame", "pyttsx3", "flask"}.isdisjoint(loaded)
