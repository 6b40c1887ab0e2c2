from device import programs
from tests.device.fake_programs import FakePrograms


def test_a_program_that_hangs_is_one_that_failed(tmp_path, monkeypatch):
    FakePrograms(tmp_path, monkeypatch).add("hang", "exec /bin/sleep 60")
    assert programs.run("hang", timeout=0.05).returncode == programs.TIMED_OUT


def test_programs_speak_english_and_cannot_write_to_systemd(tmp_path, monkeypatch):
    FakePrograms(tmp_path, monkeypatch).add("show", 'echo "$LC_ALL,$LANGUAGE,$NOTIFY_SOCKET"')
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    assert programs.run("show").stdout == "C.UTF-8,,\n"
