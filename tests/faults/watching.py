"""What can be seen of the box's process from outside."""

import re
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import psutil

from engine.store import DATABASE, Store


def processes_of(box):
    """The box and all that it started, orphans included, known by their working folder."""
    found = psutil.process_iter(["cwd"])
    return [process for process in found if process.info["cwd"] == str(box.folder)]


def saved_record(data_dir):
    """Read from a copy, so that any recovery is left to the box."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        for file in data_dir.glob(f"{DATABASE}*"):
            shutil.copy(file, folder)
        record = store.open()
        assert not store.set_aside, "The database is damaged."
        return record


def errors_logged(box):
    return re.findall(r".*(?:Traceback|Exception|Error\b|failed with|No odds).*", box.output())
