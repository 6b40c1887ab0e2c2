"""Runs a process at full speed, or held to a tenth of one core."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

# Stopping and waking 150 threads takes the kernel half a millisecond, which comes out of this.
RUNS_SECONDS = 0.002
LONGEST_SECONDS = 900


@dataclass(frozen=True)
class Machine:
    tenth: bool

    @contextmanager
    def holding(self, pid):
        if not self.tenth:
            yield
            return
        for thread in os.listdir(f"/proc/{pid}/task"):  # noqa: PTH208
            with suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread), [max(os.sched_getaffinity(0))])
        holder = subprocess.Popen([sys.executable, __file__, str(pid)])
        try:
            yield
        finally:
            holder.kill()
            holder.wait()
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


def hold(pid):
    """Stops the process for nine times as long as it last ran, however the sleeps overshoot."""
    deadline = time.monotonic() + LONGEST_SECONDS
    with suppress(ProcessLookupError):
        while (started := time.monotonic()) < deadline:
            os.kill(pid, signal.SIGCONT)
            time.sleep(RUNS_SECONDS)
            os.kill(pid, signal.SIGSTOP)
            time.sleep(9 * (time.monotonic() - started))
        os.kill(pid, signal.SIGCONT)


if __name__ == "__main__":
    hold(int(sys.argv[1]))
