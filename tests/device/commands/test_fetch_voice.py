import sys
from pathlib import Path
from types import SimpleNamespace

from device.commands.fetch_voice import fetch_voice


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
