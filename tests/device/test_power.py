import pytest

from device.faults import in_english
from device.power import power_off
from tests.device.fake_programs import FakePrograms


@pytest.fixture
def programs(tmp_path, monkeypatch):
    return FakePrograms(tmp_path, monkeypatch)


def test_it_asks_systemd_without_waiting_for_a_password(programs, tmp_path):
    programs.add("systemctl", f'echo "$@" > "{tmp_path}/asked"')
    assert power_off() is None
    assert (tmp_path / "asked").read_text() == "--no-ask-password poweroff\n"


def test_a_shutdown_that_ends_systemctl_has_worked(programs):
    programs.add("systemctl", "kill $$")
    assert power_off() is None


def test_a_refusal_says_how_to_get_the_permission(programs):
    programs.add("systemctl", "echo 'Call to PowerOff failed: Access denied' >&2; exit 1")
    assert "installer" in in_english(power_off())


def test_a_machine_without_systemd_says_so(programs):
    assert "Could not shut down" in in_english(power_off())
