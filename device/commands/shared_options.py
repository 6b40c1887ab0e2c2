"""The options that `say` and `fetch-voice` have in common."""

from pathlib import Path

import click

from device.commands.paths import default_config_file, default_data_dir
from device.config import Config
from device.config.errors import ConfigError
from device.config.loading import load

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


def load_config(config_file: Path | None) -> Config:
    try:
        return load(config_file)
    except ConfigError as error:
        raise click.ClickException(str(error)) from error
