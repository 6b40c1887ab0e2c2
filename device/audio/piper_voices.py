"""Which of Piper's voices reads which language."""

import re
from pathlib import Path

from device.config import Voice
from engine.wording.languages import DEFAULT_LANGUAGE

VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")
# Each has freely licensed recordings, and so has the voice that it was fine-tuned from.
USUAL_VOICES = {
    "en": Voice().piper_voice,
    "de": "de_DE-thorsten-medium",
    "es": "es_ES-davefx-medium",
    "fr": "fr_FR-siwis-medium",
    "ru": "ru_RU-denis-medium",
}


def language_of(name: str) -> str:
    """A model that its owner has named in some other way is taken to be English."""
    return parts["language"] if (parts := VOICE_NAME.fullmatch(name)) else DEFAULT_LANGUAGE


def voice_for(language: str, config: Voice) -> str | None:
    """The configured voice reads its own language, and no other."""
    return config.piper_voice if language_of(config.piper_voice) == language else USUAL_VOICES.get(language)


def voices_folder(data_dir: Path) -> Path:
    return data_dir / "voices"


def model_path(name: str, data_dir: Path) -> Path:
    return voices_folder(data_dir) / f"{name}.onnx"
