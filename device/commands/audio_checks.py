"""Tries the sound card and the voice. Each check returns None, or what is wrong and how to mend it."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from device.audio import sound_card
from device.audio.engines import (
    Engine,
    EngineFailure,
    EngineProcess,
    basic_engine,
    choose_engines,
    languages_for,
    piper_problem,
)
from device.audio.phrasing import Words
from device.config import Config
from device.faults import in_english
from engine.wording.languages import LANGUAGES

INSTALL_ESPEAK = "Run `sudo apt install espeak-ng` (on macOS, `brew install espeak-ng`)."
INSTALL_PIPER = "Install Duskbox with its `piper` extra, then run `duskbox fetch-voice`."


def check_sound(config: Config) -> str | None:
    try:
        sound_card.open_mixer(config.audio.device)
    except sound_card.NoSound as error:
        # A card that the running box holds is there, and opens.
        return None if error.busy else sound_advice(config, error)
    sound_card.close_mixer()
    return None


def check_voice(config: Config, data_dir: Path, language: str | None = None) -> str | None:
    language = language or config.box.language
    engines = choose_engines(config.voice, data_dir)
    for engine in reversed(engines):
        try:
            with closing(EngineProcess(engine)) as process:
                for code in languages_for(engine, engines, language):
                    if not process.render(Words(LANGUAGES[code].name, code)):
                        raise EngineFailure(engine.failed)
        except EngineFailure as failure:
            return voice_advice(config, engine, failure)
    return piper_advice(config, engines, language)


def piper_advice(config: Config, engines: Sequence[Engine], language: str) -> str | None:
    fault = piper_problem(config.voice, engines, language)
    command = "fetch-voice" if language == config.box.language else f"fetch-voice --language {language}"
    return f"{in_english(fault)} {INSTALL_PIPER.replace('fetch-voice', command)}" if fault else None


def sound_advice(config: Config, error: sound_card.NoSound) -> str:
    if error.incomplete:
        return f"pygame's mixer can't be loaded ({error}). Run `sudo apt install libglib2.0-0`."
    if error.busy:
        return (
            f"{in_english(error.fault)} If the box is running, stop it first: `sudo systemctl stop duskbox`."
        )
    device = f'"{config.audio.device}"' if config.audio.device else "the default device"
    return (
        f"Cannot play sound on {device} ({error}). Plug in a speaker, check that this user is in the "
        "`audio` group, and if need be set `device` under [audio] to a `plughw:` name from `aplay -L`."
    )


def voice_advice(config: Config, engine: Engine, failure: EngineFailure) -> str:
    return f"{failure} {INSTALL_ESPEAK if engine == basic_engine(config.voice) else INSTALL_PIPER}"
