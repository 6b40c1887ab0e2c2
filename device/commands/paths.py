"""Where the box keeps its files."""

import os
from pathlib import Path

import platformdirs

SYSTEM_CONFIG_FILE = Path("/etc/duskbox/duskbox.toml")


def default_data_dir() -> Path:
    if state_directory := os.environ.get("STATE_DIRECTORY"):
        return Path(state_directory)
    return platformdirs.user_data_path("duskbox", appauthor=False)


def default_config_file() -> Path | None:
    return SYSTEM_CONFIG_FILE if SYSTEM_CONFIG_FILE.exists() else None
