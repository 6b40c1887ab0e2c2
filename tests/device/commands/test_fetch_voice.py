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


def test_fetch_voice_goes_by_the_language_that_is_named_or_else_the_configs(run, tmp_path, monkeypatch):
    models = ("fr/fr_FR/siwis/medium/fr_FR-siwis-medium", "ru/ru_RU/denis/medium/ru_RU-denis-medium")
    hub(monkeypatch, {f"{model}.onnx{ending}": "" for model in models for ending in ("", ".json")})
    (tmp_path / "box.toml").write_text('[box]\nlanguage = "fr"\n')
    assert "Fetched fr_FR-siwis-medium" in run(fetch_voice).output
    russian = run(fetch_voice, "--language", "ru").output
    assert "Fetched ru_RU-denis-medium" in russian and "piper_voice" not in russian


def test_fetch_voice_says_when_a_language_has_no_voice_or_the_name_is_anothers(run):
    chinese = run(fetch_voice, "--language", "zh")
    assert (chinese.exit_code, "The plain voice speaks it." in chinese.output) == (1, True)
    assert "not a voice for --language de" in run(fetch_voice, "en_GB-cori-high", "--language", "de").output
