"""Tries the sound card and the voice. Each check returns None, or what is wrong and how to mend it."""

from contextlib import closing
from pathlib import Path

from device.audio import sound_card
from device.audio.packs import has_pack
from device.audio.voices import choice, table
from device.audio.voices.fetching import is_intact
from device.audio.voices.process import EngineFailure, VoiceProcess
from device.audio.voices.voice import Voice
from device.commands.fetch_voice import obstacle
from device.commands.shared_options import picked_voices
from device.config import Config
from device.faults import in_english
from engine.wording.languages import LANGUAGES

_REINSTALL = {
    table.ESPEAK: "Run `sudo apt install espeak-ng` (on macOS, `brew install espeak-ng`).",
    table.PICO: "Run `sudo apt reinstall libttspico-utils libttspico-data`.",
    table.RHVOICE: "Run `sudo apt reinstall rhvoice rhvoice-russian`.",
}


def check_sound(config: Config) -> str | None:
    try:
        sound_card.open_mixer(config.audio.device)
    except sound_card.NoSound as error:
        # A card that the running box holds is there, and opens.
        return None if error.busy else sound_advice(config, error)
    sound_card.close_mixer()
    return None


def check_voice(config: Config, data_dir: Path, language: str | None = None) -> str | None:
    """Any language's plain voice may be needed. A natural one is loaded only if it is the box's own, or
    has no digest to vouch for it.
    """
    language, picked = language or config.box.language, picked_voices(data_dir)
    chosen = {code: choice.choose(code, config.voice, data_dir, picked) for code in LANGUAGES}
    others = [each.best for each in chosen.values() if _is_another_edition(each.best, data_dir)]
    for best in (each.best for each in chosen.values() if each.best not in others):
        if not all(is_intact(file, data_dir) for file in best.files):
            return f"The voice {best.title} is damaged. Run `duskbox fetch-voice {best.name}`."
    plains = (voice for each in chosen.values() for voice in (each.plains[-1], each.plain))
    with closing(VoiceProcess(data_dir)) as process:
        for voice in dict.fromkeys((*plains, *others, chosen[language].best)):
            try:
                if not process.render(voice, LANGUAGES[voice.language].name, config.voice.words_per_minute):
                    raise EngineFailure(voice.engine.failed)
            except EngineFailure as failure:
                return voice_advice(voice, failure)
    return piper_advice(config, data_dir, language)


def describe_voice(config: Config, data_dir: Path, language: str | None = None) -> str:
    """For a narrator that works."""
    chosen = choice.choose(language or config.box.language, config.voice, data_dir, picked_voices(data_dir))
    if (voice := chosen.natural) and chosen.can_run:
        said = f"The narrator can speak, with {voice.engine.title}'s {voice.title}."
        if _is_another_edition(voice, data_dir):
            said += " It is another edition, whose licence may differ."
            said += f" To replace it, run `duskbox fetch-voice {voice.name}`."
        return said
    if chosen.natural and has_pack(chosen.natural.id, data_dir):
        said = f"The narrator can speak, from a pack, and says names with {chosen.plain.engine.title}."
        advice = f" For names in its own voice, run `duskbox fetch-voice {chosen.natural.name}`."
        return said + advice if chosen.fits else said
    said = f"The narrator can speak, with {chosen.plain.engine.title}."
    return f"{said} {_how_to_get(chosen.natural)}" if chosen.natural else said


def piper_advice(config: Config, data_dir: Path, language: str) -> str | None:
    chosen = choice.choose(language, config.voice, data_dir, picked_voices(data_dir))
    return (
        f"{in_english(chosen.problem)} {_how_to_get(chosen.natural)}"
        if chosen.problem and chosen.natural
        else None
    )


def _is_another_edition(voice: Voice, data_dir: Path) -> bool:
    """An earlier release fetched whichever was the latest. Rot leaves a file's size as it was."""
    folder = choice.voices_folder(data_dir)
    return any(file.size and file.size != (folder / file.name).stat().st_size for file in voice.files)


def _how_to_get(voice: Voice) -> str:
    return obstacle(voice) or f"For a natural voice, run `duskbox fetch-voice {voice.name}`."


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


def voice_advice(voice: Voice, failure: EngineFailure) -> str:
    what = str(failure) if not voice.engine.program else f"{voice.engine.title} failed."
    natural = f"Run `duskbox fetch-voice {voice.name}`, and if that does not help, install Duskbox again."
    return f"{what} {_REINSTALL.get(voice.engine, natural)}"
