"""An installed Duskbox stands on its own. It borrows the dependencies from here, to need no network."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.running import RunningBox, wait_until

ROOT = Path(__file__).parents[1]
PACKAGES = ("device", "engine", "sounds", "web")


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


def build_wheel(folder):
    run(
        sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT
    )
    return next(folder.glob("duskbox-*.whl"))


@pytest.mark.parametrize("source", [build_wheel, lambda folder: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_box_plays_from_any_folder(source, tmp_path):
    home = tmp_path / "venv"
    venv.create(home)
    packages = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = (home / "bin" / "python", "-m", "pip")
    run(
        *pip,
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
        source(tmp_path),
        cwd=tmp_path,
    )
    shipped = run("git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES, cwd=ROOT).splitlines()
    assert [name for name in shipped if (ROOT / name).exists() and not (packages / name).exists()] == []

    with RunningBox(tmp_path / "elsewhere", speed=100, command=[str(home / "bin" / "duskbox")]) as box:
        assert all(b"<html" in box.panel.get(page) for page in ("/", "/box", "/table", "/card"))
        phones = box.seat(4)
        box.press()
        for phone in phones:
            phone.answer()
        wait_until(lambda: phones[0].view()["prompts"] and box.table()["phase"] == "day")
        (wolf,) = [phone for phone in phones if phone.view()["you"]["card"]["id"] == "werewolf"]
        village = [phone for phone in phones if phone is not wolf]
        for phone in village:
            phone.answer(wolf.id)
        assert box.wait_for_phase("over")["winners"] == [phone.id for phone in village]
