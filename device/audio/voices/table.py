"""The table of voices. Each has a licence that allows any use, and so has what it was fine-tuned from."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

from device.audio.voices.voice import Engine, File, Voice
from engine.wording.languages import DEFAULT_LANGUAGE

# A model takes seconds to load, so it stays for the length of a day's debate.
PIPER = Engine("piper", "Piper", is_natural=True, modules=("piper",), timeout=90, idle_timeout=900)
KOKORO = Engine(
    "kokoro",
    "Kokoro",
    is_natural=True,
    modules=("piper", "pypinyin", "rjieba", "cn2an"),
    timeout=180,
    idle_timeout=900,
    has_one_model=True,
)
PICO = Engine("pico", "Pico", program="pico2wave")
RHVOICE = Engine("rhvoice", "RHVoice", program="RHVoice-test")
ESPEAK = Engine("espeak", "espeak-ng")

PIPER_REPOSITORY = "rhasspy/piper-voices"
KOKORO_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISIONS = {
    PIPER_REPOSITORY: "787e2bde51f316fdd6727dbe37b765f37c766413",
    KOKORO_REPOSITORY: "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
}
PIPER_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")
_DIGESTS = tomllib.loads(Path(__file__).with_name("digests.toml").read_text(encoding="utf-8"))


def _file(repository: str, path: str, folder: str = "") -> File:
    name = folder + path.rpartition("/")[2]
    if path not in _DIGESTS:
        return File(name, f"{repository}/resolve/main/{path}")
    return File(name, f"{repository}/resolve/{REVISIONS[repository]}/{path}", *_DIGESTS[path])


def piper(name: str, licence: str = "", memory: int = 200) -> Voice:
    """Any of Piper's voices. A model that its owner has named in some other way is taken to be English."""
    voice = Voice(PIPER, name, name, DEFAULT_LANGUAGE, licence, memory=memory)
    if not (parts := PIPER_NAME.fullmatch(name)):
        return replace(voice, files=(File(f"{name}.onnx.json"), File(f"{name}.onnx")))
    folder = "{language}/{locale}/{speaker}/{quality}".format_map(parts.groupdict())
    return replace(
        voice,
        title=parts["speaker"].capitalize(),
        language=parts["language"],
        source=f"https://huggingface.co/{PIPER_REPOSITORY}/blob/main/{folder}/MODEL_CARD",
        files=tuple(_file(PIPER_REPOSITORY, f"{folder}/{name}{end}") for end in (".onnx.json", ".onnx")),
    )


def _kokoro(name: str, language: str) -> Voice:
    paths = (f"voices/{name}.bin", "tokenizer.json", "onnx/model_quantized.onnx")
    files = tuple(_file(KOKORO_REPOSITORY, path, "kokoro/") for path in paths)
    source = f"https://huggingface.co/{KOKORO_REPOSITORY}"
    return Voice(KOKORO, name, name[3:].capitalize(), language, "Apache-2.0", source, 960, files)


def _pico(locale: str) -> Voice:
    return Voice(PICO, locale, "Pico", locale[:2], "Apache-2.0", "https://sources.debian.org/src/svox/")


def _rhvoice(name: str, language: str, licence: str) -> Voice:
    source, folder = "https://sources.debian.org/src/rhvoice/", f"/usr/share/RHVoice/voices/{name}"
    return Voice(RHVOICE, name, name.capitalize(), language, licence, source, installed_at=folder)


def espeak(language: str) -> Voice:
    source = "https://github.com/espeak-ng/espeak-ng"
    return Voice(ESPEAK, language, "eSpeak", language, "GPL-3.0-or-later", source)


# By language, the default first, and the plain voices from the clearest down. espeak-ng's ends every list.
_RANKED = {
    "en": (
        piper("en_US-john-medium", "public domain"),
        _kokoro("bm_george", "en"),
        _kokoro("bf_emma", "en"),
        piper("en_US-ljspeech-medium", "public domain"),
        piper("en_GB-cori-high", "public domain", memory=300),
        _pico("en-GB"),
    ),
    "de": (piper("de_DE-thorsten-medium", "CC0"), _pico("de-DE")),
    "es": (
        piper("es_ES-davefx-medium", "CC0"),
        _kokoro("em_alex", "es"),
        _kokoro("ef_dora", "es"),
        _pico("es-ES"),
    ),
    "fr": (piper("fr_FR-siwis-medium", "CC BY 4.0"), _kokoro("ff_siwis", "fr"), _pico("fr-FR")),
    "ru": (piper("ru_RU-denis-medium", "CC0"), _rhvoice("aleksandr", "ru", "LGPL-2.1-or-later")),
    "zh": (_kokoro("zm_yunxi", "zh"), _kokoro("zf_xiaoxiao", "zh")),
}


def voices_of(language: str) -> tuple[Voice, ...]:
    return (*_RANKED.get(language, ()), espeak(language))


def named(name: str) -> Voice | None:
    """A voice of the table, by its id or its name."""
    voices = (voice for language in _RANKED for voice in voices_of(language))
    return next((voice for voice in voices if name in (voice.id, voice.name)), None)
