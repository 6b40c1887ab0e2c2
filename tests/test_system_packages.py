import shutil
import subprocess
from pathlib import Path

import pytest

from tests.device.fake_programs import FakePrograms

SCRIPT = Path(__file__).parents[1] / "scripts" / "system_packages.sh"
REAL = {name: shutil.which(name) for name in ("sh", "env", "grep", "mkdir", "touch")}


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """Runs the script on a machine that lacks only Pico and RHVoice, and says what apt was asked for."""
    programs = FakePrograms(tmp_path, monkeypatch)
    for name, path in REAL.items():
        (programs.folder / name).symlink_to(path)
    for name, script in {"python3": "", "espeak-ng": "", "uname": "echo Other", "id": "echo 0"}.items():
        programs.add(name, script)

    def run(*, offered, works=True):
        (asked := tmp_path / "asked").write_text("")
        programs.add("apt-cache", 'echo "Filename: $2.deb"' if offered else "exit 100")
        programs.add("apt-get", f'echo "$*" > {asked}; exit {0 if works else 100}')
        subprocess.run(["sh", SCRIPT, "run"], cwd=tmp_path, check=True, capture_output=True)
        return asked.read_text().split()

    return run


def test_the_clearer_plain_voices_come_only_where_apt_offers_them(installs):
    assert installs(offered=False) == []
    assert {"libttspico-utils", "rhvoice"} <= set(installs(offered=True))


def test_a_failure_to_install_them_stops_nothing_and_is_not_repeated_at_every_start(installs):
    assert installs(offered=True, works=False)
    assert installs(offered=True) == []
