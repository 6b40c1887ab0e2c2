"""Downloads a voice. Nothing here runs unless somebody has asked for one."""

import errno
import hashlib
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import msgspec
from filelock import FileLock

from device.audio.voices.choice import is_in_place, voices_folder
from device.audio.voices.table import PIPER_REPOSITORY
from device.audio.voices.voice import File, Voice
from device.faults import FaultError
from engine.wording.lines import Line, line

HUB = "https://huggingface.co"
MANIFEST = File("", f"{PIPER_REPOSITORY}/resolve/main/voices.json", size=10_000_000)
# Seconds for which the hub may be silent.
PATIENCE = 20.0
# Saved games come first, so a voice never takes the last of the disk.
DISK_RESERVE = 100_000_000
_CHUNK = 1 << 16

# Takes the bytes that have come, and how many there are in all.
OnProgress = Callable[[int, int], None]


class FetchFailure(FaultError):
    """Whatever had come of the voice is gone."""


class _Listed(msgspec.Struct):
    size_bytes: int
    md5_digest: str


class _Entry(msgspec.Struct):
    files: dict[str, _Listed]


def fetch(voice: Voice, data_dir: Path, on_progress: OnProgress, first_answer: float = PATIENCE) -> None:
    """Gets whichever of the voice's files are missing, damaged or of another edition."""
    files = voice.files if all(file.digest for file in voice.files) else _from_manifest(voice)
    folder, needed = voices_folder(data_dir), sum(file.size for file in files)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock"):
            wanted = [file for file in files if not is_intact(file, data_dir)]
            done, needed = 0, sum(file.size for file in wanted)
            if wanted and shutil.disk_usage(folder).free < needed + DISK_RESERVE:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            drafts = {file: folder / f"{file.name}.part" for file in wanted}
            try:
                for file, draft in drafts.items():
                    for count in _download(file, draft, PATIENCE if done else first_answer):
                        on_progress(done := done + count, needed)
                # They get their names together, so that an older edition is never left half replaced.
                for file, draft in drafts.items():
                    draft.replace(folder / file.name)
            finally:
                for draft in drafts.values():
                    draft.unlink(missing_ok=True)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            megabytes = round((needed + DISK_RESERVE) / 1e6)
            raise FetchFailure(line("fault.fetch.disk_full", megabytes=megabytes)) from error
        raise FetchFailure(Line("fault.fetch.unwritable")) from error


def is_intact(file: File, data_dir: Path) -> bool:
    """It reads the whole file. One of which no digest is known only has to be there."""
    if not (file.digest and is_in_place(file, data_dir)):
        return is_in_place(file, data_dir)
    kind, _, expected = file.digest.partition(":")
    with suppress(OSError), (voices_folder(data_dir) / file.name).open("rb") as kept:
        return hashlib.file_digest(kept, kind).hexdigest() == expected
    return False


def _download(file: File, draft: Path, first_answer: float) -> Iterator[int]:
    """When it ends, the draft is whole, checked and on the disk."""
    kind, _, expected = file.digest.partition(":")
    digest = hashlib.new(kind)
    draft.parent.mkdir(exist_ok=True)
    with draft.open("wb") as out:
        for chunk in _chunks(file, first_answer):
            out.write(chunk)
            digest.update(chunk)
            yield len(chunk)
        out.flush()
        os.fsync(out.fileno())
    if digest.hexdigest() != expected:
        raise FetchFailure(Line("fault.fetch.damaged"))


def _chunks(file: File, first_answer: float) -> Iterator[bytes]:
    """No more than the file's size."""
    with _open(file.address, first_answer) as response:
        left = file.size
        try:
            while left and (chunk := response.read(min(_CHUNK, left))):
                left -= len(chunk)
                yield chunk
        except (OSError, HTTPException) as error:
            raise FetchFailure(Line("fault.fetch.damaged")) from error


def _open(address: str, seconds: float) -> HTTPResponse:
    """With no internet, looking up a name can outlast any socket's timeout. So a thread does the waiting."""
    url = f"{os.environ.get('HF_ENDPOINT', HUB).rstrip('/')}/{address}"
    answer: Future[HTTPResponse] = Future()

    def ask() -> None:
        try:
            answer.set_result(urlopen(url, timeout=PATIENCE))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, name="hub", daemon=True).start()
    try:
        return answer.result(seconds)
    except HTTPError as error:
        error.close()
        raise FetchFailure(Line("fault.fetch.refused")) from error
    except (OSError, HTTPException, ValueError) as error:
        raise FetchFailure(Line("fault.fetch.offline")) from error


def _from_manifest(voice: Voice) -> tuple[File, ...]:
    """Piper has many more voices than the table, and lists their digests itself."""
    try:
        manifest = msgspec.json.decode(b"".join(_chunks(MANIFEST, PATIENCE)), type=dict[str, _Entry])
        listed = {path.rpartition("/")[2]: each for path, each in manifest[voice.name].files.items()}
        return tuple(
            replace(file, size=listed[file.name].size_bytes, digest=f"md5:{listed[file.name].md5_digest}")
            for file in voice.files
        )
    except msgspec.DecodeError as error:
        raise FetchFailure(Line("fault.fetch.damaged")) from error
    except KeyError as error:
        raise FetchFailure(Line("fault.fetch.unknown")) from error
