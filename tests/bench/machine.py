"""Runs a process and its children at full speed, or held to a tenth of one core."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

# Stopping and waking 150 threads takes the kernel half a millisecond, which comes out of this.
RUNS_SECONDS = 0.002
LONGEST_SECONDS = 2400


@dataclass(frozen=True)
class Machine:
    tenth: bool

    @contextmanager
    def holding(self, pid):
        if not self.tenth:
            yield
            return
        for process in (pid, *_children(pid)):
            with suppress(OSError):
                for thread in Path(f"/proc/{process}/task").iterdir():
                    with suppress(ProcessLookupError):
                        os.sched_setaffinity(int(thread.name), [max(os.sched_getaffinity(0))])
        holder = subprocess.Popen([sys.executable, __file__, str(pid)])
        try:
            yield
        finally:
            holder.kill()
            holder.wait()
            _signal((pid, *_children(pid)), signal.SIGCONT)


def _children(pid):
    """Quicker than psutil, which reads up on every process of the machine."""
    found = []
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with suppress(OSError):
                found += map(int, (thread / "children").read_text().split())
    return [each for child in found for each in (child, *_children(child))]


def _signal(pids, sent):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, sent)


def hold(pid):
    """Stops the process and its children for nine times as long as they last ran.

    They share one core, so that is all that they get between them.
    """
    deadline, family = time.monotonic() + LONGEST_SECONDS, [pid]
    while (started := time.monotonic()) < deadline and Path(f"/proc/{pid}").exists():
        _signal(family, signal.SIGCONT)
        time.sleep(RUNS_SECONDS)
        _signal(family, signal.SIGSTOP)
        stopped = time.monotonic()
        family = [pid, *_children(pid)]
        _signal(family, signal.SIGSTOP)
        time.sleep(max(0, stopped + 9 * (stopped - started) - time.monotonic()))
    _signal(family, signal.SIGCONT)


if __name__ == "__main__":
    hold(int(sys.argv[1]))
