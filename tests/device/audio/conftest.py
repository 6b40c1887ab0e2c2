import pytest

from device.audio import phrasing, voice
from device.audio.script import Script
from tests.device.audio.fake_engines import FakeEngines
from tests.device.audio.stage import Stage


@pytest.fixture(autouse=True)
def never_the_real_sound_card(sink):
    """Every test in this folder plays into a file."""


@pytest.fixture
def script(monkeypatch):
    """By language, the parts of a script that stands in for the games' long ones."""
    parts = {}
    monkeypatch.setattr(Script, "pieces", lambda it: phrasing.pieces(parts.get(it.language, ()), it.language))
    return parts


@pytest.fixture
def engines(tmp_path, monkeypatch):
    return FakeEngines(tmp_path, monkeypatch)


@pytest.fixture
def open_stage(tmp_path, monkeypatch, script):
    # A busy machine is not a faulty engine.
    monkeypatch.setattr(voice, "PATIENCE", 60)
    stages = []

    def start(*args, **options):
        stages.append(Stage(tmp_path, script, *args, **options))
        stages[-1].narrator.start()
        return stages[-1]

    yield start
    for stage in stages:
        stage.narrator.stop()


@pytest.fixture
def stage(open_stage):
    return open_stage()
