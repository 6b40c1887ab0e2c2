import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from device.audio import clips
from device.commands.voice import fetch_voice, say
from tests.device.audio.listening import likeness, recording, samples_of


@pytest.fixture
def run(tmp_path):
    (tmp_path / "box.toml").touch()
    options = ["--data-dir", tmp_path / "data", "--config", tmp_path / "box.toml"]
    return lambda command, *args: CliRunner().invoke(command, [*map(str, (*options, *args))])


def test_say_plays_what_it_would_write(run, tmp_path, sink):
    assert run(say, "Good night.", "--out", tmp_path / "line.wav").exit_code == 0
    assert run(say, "Good night.").exit_code == 0
    written = samples_of(clips.from_wav((tmp_path / "line.wav").read_bytes()))
    assert likeness(recording(sink / "out.raw")[::2], written[:-500]).max() > 0.9


def test_say_follows_the_configured_pace(run, tmp_path):
    run(say, "Good night.", "--out", tmp_path / "usual.wav")
    (tmp_path / "box.toml").write_text("[voice]\nwords_per_minute = 90\n")
    run(say, "Good night.", "--out", tmp_path / "slow.wav")
    assert (tmp_path / "slow.wav").stat().st_size > 1.4 * (tmp_path / "usual.wav").stat().st_size


def test_say_explains_what_is_wrong(run, tmp_path, sink):
    sink.rmdir()
    assert "--out" in run(say, "Hi").output
    assert "no words" in run(say, " ... ").output
    assert "Cannot write" in run(say, "Hi", "--out", tmp_path / "missing" / "x.wav").output
    (tmp_path / "box.toml").write_text("[voice]\nengine = 3\n")
    assert "voice.engine" in run(say, "Hi").output


def hub(monkeypatch, files):
    def download(_, file, local_dir):
        if file not in files:
            raise OSError("the connection dropped")
        Path(local_dir, "draft").write_text(files[file])
        return Path(local_dir, "draft")

    monkeypatch.setitem(sys.modules, "huggingface_hub", SimpleNamespace(hf_hub_download=download))


MODEL = "en/en_GB/cori/high/en_GB-cori-high.onnx"


def test_fetch_voice_puts_the_voice_where_the_box_looks(run, tmp_path, monkeypatch):
    hub(monkeypatch, {MODEL: "model", f"{MODEL}.json": "settings"})
    assert 'piper_voice = "en_GB-cori-high"' in run(fetch_voice, "en_GB-cori-high").output
    assert {file.name: file.read_text() for file in (tmp_path / "data" / "voices").iterdir()} == {
        "en_GB-cori-high.onnx": "model",
        "en_GB-cori-high.onnx.json": "settings",
    }


def test_a_broken_download_leaves_no_voice(run, tmp_path, monkeypatch):
    hub(monkeypatch, {f"{MODEL}.json": "settings"})
    result = run(fetch_voice, "en_GB-cori-high")
    assert (result.exit_code, "the connection dropped" in result.output) == (1, True)
    assert not list(tmp_path.rglob("*.onnx"))


def test_fetch_voice_refuses_a_path_and_says_when_piper_is_missing(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    assert "not the name of a Piper voice" in run(fetch_voice, "../../voice").output
    assert "`piper` extra" in run(fetch_voice).output
