"""What a check found."""

from typing import Literal

from msgspec import Struct

REINSTALL = "Run `sudo systemd/install.sh` in the clone, then reboot."


class Finding(Struct, frozen=True):
    part: str
    status: Literal["ok", "fail", "skip"]
    # For a failure: what is wrong, and how to mend it.
    detail: str


def ok(part: str, detail: str) -> Finding:
    return Finding(part, "ok", detail)


def fail(part: str, detail: str) -> Finding:
    return Finding(part, "fail", detail)


def skip(part: str, detail: str) -> Finding:
    return Finding(part, "skip", detail)
