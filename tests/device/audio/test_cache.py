import os

import pytest

from device.audio import cache
from device.audio.cache import SpeechCache
from device.audio.compression import compressed, decompressed

CLIP = bytes(range(250)) * 4
KEPT = compressed(CLIP)


def test_clips_outlive_the_process_and_belong_to_their_voice(tmp_path):
    assert SpeechCache(tmp_path).put("slow", "Hi.", CLIP)
    assert SpeechCache(tmp_path).get("slow", "Hi.") == decompressed(KEPT)
    assert SpeechCache(tmp_path).get("fast", "Hi.") is None


@pytest.mark.parametrize("kept", [0, 6, 20, 300])
def test_a_file_cut_short_is_forgotten_so_that_it_is_rendered_again(tmp_path, kept):
    store = SpeechCache(tmp_path)
    store.put("voice", "Hi.", CLIP)
    os.truncate(next(tmp_path.glob("speech/*")), kept)
    assert store.get("voice", "Hi.") is None
    assert not store.has("voice", "Hi.")


def test_the_folder_is_bounded_and_keeps_what_was_used_last(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "DISK_LIMIT", 10_000)
    store = SpeechCache(tmp_path)
    store.put("voice", "favourite", CLIP)
    (tmp_path / "speech" / "draft.123").write_bytes(b"left by a kill")
    for number in range(40):
        for file in tmp_path.glob("speech/*"):
            os.utime(file, (0, file.stat().st_mtime - 1))
        assert store.get("voice", "favourite") == decompressed(KEPT)
        store.put("voice", str(number), CLIP)
        assert sum(file.stat().st_size for file in tmp_path.glob("speech/*")) <= 10_000
    assert not (tmp_path / "speech" / "draft.123").exists()


def test_a_nearly_full_disk_is_left_to_the_games_and_memory_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "DISK_RESERVE", 1 << 62)
    monkeypatch.setattr(cache, "MEMORY_LIMIT", 3 * len(KEPT))
    store = SpeechCache(tmp_path)
    assert not any(store.put("voice", text, CLIP) for text in "abcde")
    assert [text for text in "abcde" if store.get("voice", text)] == ["c", "d", "e"]
    assert not list(tmp_path.glob("speech/*"))
