import pytest

from device.audio import card, voice
from tests.device.audio.stage import Stage


@pytest.fixture(autouse=True)
def sink(tmp_path, monkeypatch):
    """The sound card is a file in this folder, so without the folder there is no card."""
    folder = tmp_path / "card"
    folder.mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(folder / "out.raw"))
    monkeypatch.setattr(card, "DEVICE_NODES", tmp_path / "snd")
    return folder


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
