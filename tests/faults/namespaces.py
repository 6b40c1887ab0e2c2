"""Mount and network namespaces that have no name, and so end with the process that holds them."""

import ctypes
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest


class Namespace:
    def __init__(self, pid, kinds):
        self.pid = pid
        # Put before a command, it runs that command inside.
        self.enter = ("nsenter", f"--target={pid}", "--preserve-credentials", *kinds)

    def run(self, *command):
        return subprocess.run([*self.enter, *map(str, command)], check=True, stdout=subprocess.PIPE).stdout

    def path(self, inside):
        """The way to a file in there, from out here."""
        return Path(f"/proc/{self.pid}/root{inside}")

    @contextmanager
    def visit(self):
        """Meanwhile, this thread's new sockets belong to this network."""
        with Path("/proc/thread-self/ns/net").open() as home, Path(f"/proc/{self.pid}/ns/net").open() as here:
            _move_to(here)
            try:
                yield
            finally:
                _move_to(home)


def _move_to(network):
    assert ctypes.CDLL(None).setns(network.fileno(), 0) == 0


@contextmanager
def namespace(*kinds):
    """Skips the test where that isn't allowed."""
    if not shutil.which("unshare"):
        pytest.skip("It needs Linux's namespaces.")
    as_root = ["--map-root-user"] if "--user" in kinds else []
    command, pipe = ["unshare", *kinds, *as_root, "sh", "-c", "echo ready; exec cat"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True) as holder:
        if (answer := holder.stdout.readline().strip()) != "ready":
            pytest.skip(f"This user may not make namespaces: {answer}")
        yield Namespace(holder.pid, kinds)
