import pytest

from device.audio import sound_card
from tests.device.voices.hub import Hub


@pytest.fixture
def sink(tmp_path, monkeypatch):
    """The sound card is a file in this folder, so without the folder there is no card."""
    folder = tmp_path / "card"
    folder.mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(folder / "out.raw"))
    monkeypatch.setattr(sound_card, "DEVICE_NODES", tmp_path / "snd")
    return folder


@pytest.fixture
def hub(monkeypatch):
    started = Hub(monkeypatch)
    yield started
    started.close()
