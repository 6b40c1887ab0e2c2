import os

import pytest

from device.audio import sound_card

HDMI, JACK, I2S, USB, MICROPHONE = "vc4hdmi0", "Headphones", "MAX98357A", "UACDemo", "Mic"


@pytest.mark.parametrize(
    ("cards", "chosen"),
    [
        ([JACK, HDMI, I2S, USB], "plughw:CARD=UACDemo"),
        ([HDMI, JACK, I2S], "plughw:CARD=MAX98357A"),
        ([HDMI, MICROPHONE, JACK], "plughw:CARD=Headphones"),
        ([HDMI], "sysdefault:CARD=vc4hdmi0"),
        ([], None),
    ],
)
def test_a_speaker_that_someone_added_comes_before_the_built_in_outputs(tmp_path, monkeypatch, cards, chosen):
    monkeypatch.setattr(sound_card, "CARDS", tmp_path)
    sound_card.DEVICE_NODES.mkdir()
    for number, name in enumerate(cards):
        folder = tmp_path / f"card{number}"
        folder.mkdir()
        (folder / "id").write_text(f"{name}\n")
        (sound_card.DEVICE_NODES / f"pcmC{number}D0{'c' if name == MICROPHONE else 'p'}").touch()
        if name in (USB, MICROPHONE):
            (folder / "usbid").touch()
    assert sound_card.likeliest_speaker() == chosen


def test_the_configured_device_reaches_alsa_and_the_environment_is_left_as_it_was(monkeypatch):
    monkeypatch.delenv("SDL_AUDIODRIVER")
    before = dict(os.environ)
    sound_card.open_mixer("null")
    sound_card.close_mixer()
    with pytest.raises(sound_card.NoSound):
        sound_card.open_mixer("plughw:CARD=NoSuchCard")
    assert dict(os.environ) == before
