"""Disks that really refuse. Each makes a box whose data is on it, and can `fail` and `mend`."""

import errno
import resource
import subprocess
from contextlib import contextmanager

import pytest

from tests.faults.namespaces import namespace
from tests.running import DUSKBOX, RunningBox


class Capped:
    """The running box may write to no file, as if its disk had turned read-only. It needs no privilege."""

    def __init__(self, folder, **options):
        self.box = RunningBox(folder, **options)
        self.data_dir = self.box.data_dir

    def fail(self):
        self._cap(0)

    def mend(self):
        self._cap(resource.RLIM_INFINITY)

    def _cap(self, size):
        resource.prlimit(self.box.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


class _Small:
    def __init__(self, mounts, folder, **options):
        self.box = RunningBox(folder, command=(*mounts.enter, f"--wd={folder}", DUSKBOX), **options)
        self.mounts, self.data_dir = mounts, mounts.path(self.box.data_dir)
        self.box.data_dir.mkdir()
        try:
            mounts.run("mount", "-t", "tmpfs", "-o", "size=4m", "disk", self.box.data_dir)
        except subprocess.CalledProcessError:
            pytest.skip("This user may not mount a tmpfs.")


class Full(_Small):
    def fail(self):
        with (self.data_dir / "filler").open("ab", buffering=0) as filler, pytest.raises(OSError) as refusal:
            while True:
                filler.write(bytes(4096))
        assert refusal.value.errno == errno.ENOSPC

    def mend(self):
        (self.data_dir / "filler").unlink()


class ReadOnly(_Small):
    """Linux allows this only while the box is stopped."""

    def fail(self):
        self.mounts.run("mount", "-o", "remount,ro", self.box.data_dir)

    def mend(self):
        self.mounts.run("mount", "-o", "remount,rw", self.box.data_dir)


@contextmanager
def disk_of(kind, folder, **options):
    if kind is Capped:
        yield Capped(folder, **options)
    else:
        with namespace("--user", "--mount") as mounts:
            yield kind(mounts, folder, **options)
