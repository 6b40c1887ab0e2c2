"""When a person is forgotten, so is all speech that may hold their name."""

from device.audio.cache import SpeechCache
from device.audio.compression import compressed, decompressed
from tests.running import RunningBox, wait_until

CLIP = bytes(range(250)) * 4
KEPT = compressed(CLIP)


def test_a_sweep_keeps_only_what_it_is_told_to_and_drops_a_clip_that_was_under_way(tmp_path):
    cache = SpeechCache(tmp_path)
    for text in ("Good night.", "Priya", "Priya is out."):
        cache.put("voice", text, CLIP)
    (tmp_path / "speech" / "from-an-earlier-release.wav").touch()
    cache.era += 1
    cache.sweep(1, [("voice", "Good night.")])
    cache.put("voice", "Welcome, Priya.", CLIP, era=0)
    assert len(list((tmp_path / "speech").iterdir())) == 1
    assert cache.get("voice", "Good night.") == decompressed(KEPT)
    assert [SpeechCache(tmp_path).is_swept_for(count) for count in (1, 2)] == [True, False]


def test_the_box_sweeps_its_speech_when_someone_is_forgotten_and_not_at_every_start(tmp_path):
    box = RunningBox(tmp_path)
    cache = SpeechCache(box.data_dir)
    cache.put("voice", "Welcome, Bo.", CLIP)
    with box:
        box.seat(2)[1].post("/api/forget")
        assert cache.has("voice", "Welcome, Bo.")
        box.press(held=True)
        wait_until(lambda: cache.is_swept_for(1))
    assert not cache.has("voice", "Welcome, Bo.")
    cache.put("voice", "Welcome, Ada.", CLIP)
    with box:
        box.seat(1)
    assert cache.has("voice", "Welcome, Ada.")
