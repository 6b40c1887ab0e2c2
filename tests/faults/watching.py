"""What can be seen of the box's process from outside."""

import re
import shutil
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from engine.runtime.store import DATABASE, Store
from tests.running import wait_until

# Open while the lobby's odds are being worked out, which a busy machine leaves until last.
ODDS_PIPES = 2


def processes_of(box):
    """The box and all that it started, orphans included, known by their working folder."""
    found = psutil.process_iter(["cwd", "cmdline"])
    return [process for process in found if process.info["cwd"] == str(box.folder)]


def wait_until_all_have_ended(box):
    """The odds are worked out at the lowest priority, so on a busy machine even ending takes them long."""
    for process in processes_of(box):
        # Only root may raise a priority.
        with suppress(psutil.Error):
            process.nice(0)
    wait_until(lambda: not processes_of(box), 200)


def saved_evening(data_dir):
    return saved_records(data_dir).evening


def saved_records(data_dir):
    """Read from a copy, so that any recovery is left to the box."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        for file in data_dir.glob(f"{DATABASE}*"):
            shutil.copy(file, folder)
        records = store.open()
        assert not store.set_aside, "The database is damaged."
        return records


def errors_logged(box):
    return re.findall(r".*(?:Traceback|Exception|Error\b|failed with|No odds).*", box.output())


class Usage(NamedTuple):
    threads: int
    descriptors: int
    connections: int
    megabytes: float


def megabytes(box):
    return round(psutil.Process(box.process.pid).memory_info().rss / 1e6, 1)


def usage(box):
    process = psutil.Process(box.process.pid)
    return Usage(process.num_threads(), process.num_fds(), _connections(process), megabytes(box))


def _connections(process):
    """psutil finds only those of the test's own network. A box that has another is alone in it."""
    ours, its = Path("/proc/self/ns/net"), Path(f"/proc/{process.pid}/ns/net")
    if not its.exists() or its.samefile(ours):
        return len(process.net_connections("tcp"))
    _, *sockets = Path(f"/proc/{process.pid}/net/tcp").read_text().splitlines()
    # The tenth column is the inode, which is 0 once a socket has been closed.
    return sum(line.split()[9] != "0" for line in sockets)


def wait_until_back_to(box, before, seconds=60):
    """Returns the usage once no more threads and descriptors are held than before."""

    def back():
        now = usage(box)
        return now.threads <= before.threads and now.descriptors <= before.descriptors + ODDS_PIPES and now

    return wait_until(back, seconds)
