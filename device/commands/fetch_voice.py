"""`duskbox fetch-voice`: downloads a voice for Piper."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from device.commands.shared_options import config_option, data_dir_option, load_config

VOICES_REPOSITORY = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


@click.command("fetch-voice")
@click.argument("name", required=False)
@config_option
@data_dir_option
def fetch_voice(name: str | None, config_file: Path | None, data_dir: Path) -> None:
    """Download a natural voice for Piper: NAME, or the one that the config names."""
    from device.audio.engines import piper_model

    voice = load_config(config_file).voice
    name = (name or voice.piper_voice).strip()
    model = piper_model(name, data_dir)
    _download(name, model)
    click.echo(f"Fetched {name} into {model.parent}.")
    if name != voice.piper_voice:
        click.echo(f'To use it, set piper_voice = "{name}" under [voice] in the config.')
    if voice.engine == "pyttsx3":
        click.echo('To use it, set engine = "auto" under [voice] in the config.')
    click.echo("The box takes up a new voice when it next starts.")


def _download(name: str, model: Path) -> None:
    from device.commands.audio_checks import INSTALL_PIPER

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
