"""Runs the system's own programs."""

import os
import subprocess

NOT_RUN = 127
TIMED_OUT = 124


def run(*command: str, stdin: str = "", timeout: float = 15) -> subprocess.CompletedProcess[str]:
    """The output is in English. A program that is missing or hangs gets the exit code that a shell gives."""
    # Debian leaves the sbin folders, where iw lives, off an ordinary user's PATH.
    search_path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", "PATH": search_path}
    # systemctl would report its own exit status on our socket.
    environment.pop("NOTIFY_SOCKET", None)
    try:
        return subprocess.run(
            # The program is told to expect UTF-8, whatever this process's own locale is.
            [word.encode(errors="surrogateescape") for word in command],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment,
            timeout=timeout,
        )
    except OSError as error:
        return subprocess.CompletedProcess(command, NOT_RUN, "", f"{command[0]}: {error.strerror}")
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, TIMED_OUT, "", f"{command[0]} did not answer")
