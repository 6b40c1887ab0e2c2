"""`duskbox fetch-voice`: downloads a voice for Piper."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from device.audio.piper_voices import VOICE_NAME, language_of, model_path, voice_for
from device.commands.shared_options import config_option, data_dir_option, language_option, load_config
from device.config import Voice
from engine.wording.languages import LANGUAGES

VOICES_REPOSITORY = "rhasspy/piper-voices"


@click.command("fetch-voice")
@click.argument("name", required=False)
@language_option
@config_option
@data_dir_option
def fetch_voice(name: str | None, language: str | None, config_file: Path | None, data_dir: Path) -> None:
    """Download a natural voice for Piper: NAME, or the one for the language, by default the config's."""
    config = load_config(config_file)
    name = name.strip() if name else _voice_for(language or config.box.language, config.voice)
    speaks = language_of(name)
    if language not in (None, speaks):
        raise click.UsageError(
            f'"{name}" is not a voice for --language {language}. Leave one of the two out.'
        )
    model = model_path(name, data_dir)
    _download(name, model)
    click.echo(f"Fetched {name} into {model.parent}.")
    click.echo(f"Its licence is at https://huggingface.co/{VOICES_REPOSITORY}, in its folder's MODEL_CARD.")
    if speaks not in LANGUAGES:
        click.echo("The box does not speak this voice's language, so it will not use it.")
        return
    if name != voice_for(speaks, config.voice):
        click.echo(f'To use it, set piper_voice = "{name}" under [voice] in the config.')
    if speaks != config.box.language:
        click.echo(f"It speaks when the box's language is {LANGUAGES[speaks].name}.")
    if config.voice.engine == "pyttsx3":
        click.echo('To use it, set engine = "auto" under [voice] in the config.')
    click.echo("The box takes up a new voice when it next starts.")


def _voice_for(language: str, config: Voice) -> str:
    if name := voice_for(language, config):
        return name
    raise click.ClickException(
        f"Piper has no voice for {LANGUAGES[language].name} that has a free licence and can run here. "
        "The plain voice speaks it."
    )


def _download(name: str, model: Path) -> None:
    from device.commands.audio_checks import INSTALL_PIPER

    if not (voice := VOICE_NAME.fullmatch(name)):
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
