"""Keeps a config file that holds a secret from the machine's other users."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

# It also finds one in a line that is misspelt, broken or commented out.
_SECRET = re.compile(
    r"""(secret|password|credential)["']?[ \t]*[=:][ \t]*(?!(""|'')(?!["']))\S""", re.IGNORECASE
)


def keep_private(path: Path, text: str) -> bool:
    """Returns False if everyone can still read a secret in it."""
    if os.name != "posix" or not _SECRET.search(text) or not path.is_file():
        return True
    status = path.stat()
    # Any other group was given the file on purpose, as the service's is by the installer.
    is_default_group = (status.st_uid, status.st_gid) == (os.geteuid(), os.getegid())
    others = stat.S_IRWXO | (stat.S_IRWXG if is_default_group else 0)
    if status.st_mode & others:
        with suppress(OSError):
            path.chmod(stat.S_IMODE(status.st_mode) & ~others)
    return not path.stat().st_mode & stat.S_IROTH
