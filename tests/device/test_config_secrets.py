"""A relay's secret reaches no error, and no other user of the machine."""

import os
from pathlib import Path

import pytest

from device.config.loading import load_usable
from device.faults import in_english

SECRET = "Zq7x9Kw3"
SHIPPED = (Path(__file__).parents[2] / "systemd/duskbox.toml").read_text()


@pytest.fixture
def save(tmp_path):
    def save(text):
        path = tmp_path / "duskbox.toml"
        path.write_text(text)
        path.chmod(0o644)
        return path

    return save


def told(path):
    error = load_usable(path)[1]
    return f"{error} {in_english(error.fault)}".lower() if error else ""


@pytest.mark.parametrize(
    "mistake",
    [
        "turn_secret = {}",
        "turn_password: {}",
        "turn_secret {}",
        "turn_secret = “{}”",
        "{}",
        "{}==",
        "static-auth-secret={}",
        'turn_secret = "{0}"\nturn_secret = "{0}"',
        'turn_secret = ["{}"]',
        'turn_password = "{}\\t."',
        'ice_servers = ["turn:ada:{}@relay.test"]',
        'ice_servers = [{{urls = "turn:relay.test", credential = "{}"}}]',
        'public_url = "https://ada:{}@play.test"',
        '[box]\nlanguage = """\nturn_secret = "{}"\n"""',
    ],
)
def test_a_mistake_is_told_without_the_secret(save, mistake):
    said = told(save(f"[online]\n{mistake.format(SECRET)}\n"))
    assert said
    assert SECRET.lower() not in said


@pytest.mark.parametrize("key", ["turn_secret", "turn_password"])
def test_no_slip_of_one_key_shows_the_secret(save, key):
    right = f'[online]\n{key} = "{SECRET}"\ntunnel = true\n'
    for place in range(len(right)):
        for typed in ("", *"\n\"'=[]{#\\. "):
            said = told(save(right[:place] + typed + right[place + 1 :]))
            assert [half for half in (SECRET[:4], SECRET[4:]) if half.lower() in said] == []


def test_a_broken_line_is_still_named_by_its_setting(save):
    assert "line 2 (turn_secret) is not valid" in told(save(f"[online]\nturn_secret = {SECRET}\n"))


@pytest.mark.parametrize(
    "setting", ['turn_secret = "{}"', "turn_secret = {}", '# turn_password="{}"', 'Turn-Secret = """{}"""']
)
def test_a_file_with_a_secret_is_closed_to_other_users(save, setting):
    path = save(f"[online]\n{setting.format(SECRET)}\n")
    load_usable(path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_file_with_no_secret_is_left_alone(save):
    load_usable(path := save(SHIPPED))
    assert path.stat().st_mode & 0o777 == 0o644


def test_the_group_by_which_the_service_reads_it_keeps_its_right(save, monkeypatch):
    path = save(f'[online]\nturn_secret = "{SECRET}"\n')
    monkeypatch.setattr(os, "getegid", lambda: path.stat().st_gid + 1)
    assert (told(path), path.stat().st_mode & 0o777) == ("", 0o640)


def test_a_secret_that_cannot_be_closed_to_others_is_refused(save, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    path = save(f'[online]\nturn_secret = "{SECRET}"\ntunnel = true\n')
    monkeypatch.setattr(os, "chmod", refuse)
    online = load_usable(path)[0].online
    assert (online.turn_secret, online.tunnel, "chmod o-r" in told(path)) == ("", True, True)
