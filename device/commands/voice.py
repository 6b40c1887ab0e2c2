"""`duskbox say` and `duskbox fetch-voice`."""

import re
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from device import config as configuration
from device.config import Config
from device.paths import default_config_file, default_data_dir

VOICES_REPOSITORY = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")

config_option = click.option(
    "--config",
    "config_file",
    type=click.Path(dir_okay=False, path_type=Path),
    default=default_config_file,
    help="The box's TOML file.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_dir,
    help="The box's data folder, which holds its voices.",
)


@click.command()
@click.argument("text")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write a WAV file instead.")
@config_option
@data_dir_option
def say(text: str, out: Path | None, config_file: Path | None, data_dir: Path) -> None:
    """Speak TEXT in the narrator's voice."""
    from device.audio import clips

    config = _load(config_file)
    speech = _render(text, config, data_dir)
    if out is None:
        _play(speech, config)
        return
    try:
        out.write_bytes(clips.to_wav(speech))
    except OSError as error:
        raise click.ClickException(f"Cannot write {out}: {error.strerror}.") from error


@click.command("fetch-voice")
@click.argument("name", required=False)
@config_option
@data_dir_option
def fetch_voice(name: str | None, config_file: Path | None, data_dir: Path) -> None:
    """Download a natural voice for Piper: NAME, or the one that the config names."""
    from device.audio.engines import piper_model

    voice = _load(config_file).voice
    name = (name or voice.piper_voice).strip()
    model = piper_model(name, data_dir)
    _download(name, model)
    click.echo(f"Fetched {name} into {model.parent}.")
    if name != voice.piper_voice:
        click.echo(f'To use it, set piper_voice = "{name}" under [voice] in the config.')
    if voice.engine == "pyttsx3":
        click.echo('To use it, set engine = "auto" under [voice] in the config.')
    click.echo("The box takes up a new voice when it next starts.")


def _load(config_file: Path | None) -> Config:
    try:
        return configuration.load(config_file)
    except configuration.ConfigError as error:
        raise click.ClickException(str(error)) from error


def _render(text: str, config: Config, data_dir: Path) -> bytes:
    from device.audio import checks, clips, phrasing
    from device.audio.engines import EngineFailure, EngineProcess, choose_engines

    phrases = [sentence.whole for sentence in phrasing.sentences([text])]
    if not phrases:
        raise click.UsageError("TEXT has no words to say.")
    engines, lack = choose_engines(config.voice, data_dir)
    if lack:
        click.echo(f"{lack} {checks.INSTALL_PIPER}", err=True)
    for engine in engines:
        try:
            with closing(EngineProcess(engine)) as process:
                return clips.stitch((process.render(phrase.text), phrase.pause) for phrase in phrases)
        except EngineFailure as failure:
            click.echo(checks.voice_advice(config, engine, failure), err=True)
    raise click.exceptions.Exit(1)


def _play(speech: bytes, config: Config) -> None:
    from device.audio import card, checks, clips
    from device.audio.mix import Mix

    try:
        mix = Mix(card.open_mixer(config.audio.device), config.audio.volume)
    except card.NoSound as error:
        advice = checks.sound_advice(config, error)
        raise click.ClickException(f"{advice} Or write a file with --out.") from error
    try:
        mix.play_speech(mix.load(speech))
        deadline = time.monotonic() + 2 * clips.seconds(speech) + 1
        while mix.speaking and time.monotonic() < deadline:
            time.sleep(0.1)
    finally:
        card.close_mixer()


def _download(name: str, model: Path) -> None:
    from device.audio.checks import INSTALL_PIPER

    if not (voice := _VOICE_NAME.fullmatch(name)):
        raise click.UsageError(f'"{name}" is not the name of a Piper voice, such as en_US-john-medium.')
    try:
        from huggingface_hub import hf_hub_download
    except ImportError as error:
        raise click.ClickException(f"Piper is not installed. {INSTALL_PIPER}") from error

    folder = "{language}/{locale}/{speaker}/{quality}".format_map(voice.groupdict())
    try:
        model.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=model.parent) as drafts:
            # The model comes last, since a box that finds it takes the voice to be complete.
            for file in (f"{model.name}.json", model.name):
                fetched = hf_hub_download(VOICES_REPOSITORY, f"{folder}/{file}", local_dir=drafts)
                Path(fetched).replace(model.with_name(file))
    except Exception as error:
        # The hub's errors share no base class with those of its HTTP clients.
        reason = str(error).partition("\n")[0]
        raise click.ClickException(
            f"Could not fetch {name} into {model.parent}. Check its name, the internet connection "
            f"and that the folder can be written. ({reason})"
        ) from error
