import pytest

from device.audio import voice
from tests.device.audio.stage import Stage


@pytest.fixture(autouse=True)
def never_the_real_sound_card(sink):
    """Every test in this folder plays into a file."""


@pytest.fixture
def open_stage(tmp_path, monkeypatch):
    # A busy machine is not a faulty engine.
    monkeypatch.setattr(voice, "WAIT_FOR_PLAIN", 60)
    monkeypatch.setattr(voice, "WAIT_FOR_FAULTY", 60)
    stages = []

    def start(*args, **options):
        stages.append(Stage(tmp_path, *args, **options))
        stages[-1].narrator.start()
        return stages[-1]

    yield start
    for stage in stages:
        stage.narrator.stop()


@pytest.fixture
def stage(open_stage):
    return open_stage()
