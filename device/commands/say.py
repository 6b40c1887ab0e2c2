"""`duskbox say`: speaks a line in the narrator's voice, or writes it to a file."""

import time
from contextlib import closing
from pathlib import Path

import click

from device.commands.shared_options import config_option, data_dir_option, language_option, load_config
from device.config import Config


@click.command()
@click.argument("text")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write a WAV file instead.")
@language_option
@config_option
@data_dir_option
def say(text: str, out: Path | None, language: str | None, config_file: Path | None, data_dir: Path) -> None:
    """Speak TEXT in the narrator's voice, for the config's language unless you name another."""
    from device.audio import clips

    config = load_config(config_file)
    speech = _render(text, language or config.box.language, config, data_dir)
    if out is None:
        _play(speech, config)
        return
    try:
        out.write_bytes(clips.to_wav(speech))
    except OSError as error:
        raise click.ClickException(f"Cannot write {out}: {error.strerror}.") from error


def _render(text: str, language: str, config: Config, data_dir: Path) -> bytes:
    from device.audio import clips, phrasing
    from device.audio.engines import EngineFailure, EngineProcess, choose_engines, languages_for
    from device.commands import audio_checks

    phrases = [sentence.whole for sentence in phrasing.sentences([text], language)]
    if not phrases:
        raise click.UsageError("TEXT has no words to say.")
    engines = choose_engines(config.voice, data_dir)
    if advice := audio_checks.piper_advice(config, engines, language):
        click.echo(advice, err=True)
    rendered: dict[phrasing.Words, bytes] = {}
    for engine in engines:
        # As at the table, the natural voice leaves words in another script to the plain one.
        languages = languages_for(engine, engines, language)
        wanted = {phrase.words for phrase in phrases if phrase.words.language in languages} - rendered.keys()
        try:
            with closing(EngineProcess(engine)) as process:
                rendered |= {words: process.render(words) for words in wanted}
        except EngineFailure as failure:
            click.echo(audio_checks.voice_advice(config, engine, failure), err=True)
    if any(phrase.words not in rendered for phrase in phrases):
        raise click.exceptions.Exit(1)
    return clips.stitch((rendered[phrase.words], phrase.pause) for phrase in phrases)


def _play(speech: bytes, config: Config) -> None:
    from device.audio import clips, sound_card
    from device.audio.mix import Mix
    from device.commands import audio_checks

    try:
        mix = Mix(sound_card.open_mixer(config.audio.device), config.audio.volume)
    except sound_card.NoSound as error:
        advice = audio_checks.sound_advice(config, error)
        raise click.ClickException(f"{advice} Or write a file with --out.") from error
    try:
        mix.play_speech(mix.load(speech))
        deadline = time.monotonic() + 2 * clips.seconds(speech) + 1
        while mix.speaking and time.monotonic() < deadline:
            time.sleep(0.1)
    finally:
        sound_card.close_mixer()
