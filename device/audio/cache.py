"""Rendered speech, from the packs, or else kept as compressed files in the data folder."""

import contextlib
import os
import shutil
import threading
from collections.abc import Iterable
from pathlib import Path

from device.audio import compression
from device.audio.packs import Pack, find_packs, key_of, pack_folders

DISK_LIMIT = 250_000_000
MEMORY_LIMIT = 2_000_000
# Saved games come first, so speech never takes the last of the disk.
DISK_RESERVE = 100_000_000


class SpeechCache:
    """The clips used longest ago make way. What the disk won't take is held in memory for a while."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "speech"
        self._pack_folders = pack_folders(data_dir)
        self._packs: list[Pack] = []
        self._lock = threading.Lock()
        self._unsaved: dict[Path, bytes] = {}
        self._disk_used: int | None = None
        self._swept = data_dir / "speech-swept"
        # It goes up before a sweep, so that a clip that was being rendered just then can be told apart.
        self.era = 0

    def look_for_packs(self) -> None:
        self._packs = find_packs(self._pack_folders)

    def tidy(self) -> None:
        """What is no clip is never read, and may hold a name: a draft, or an earlier release's WAV file."""
        with self._lock, contextlib.suppress(OSError):
            for file in [each for each in self._folder.iterdir() if each.suffix != ".clip"]:
                file.unlink(missing_ok=True)

    def is_packed(self, engine: str, text: str) -> bool:
        key = key_of(engine, text)
        return any(pack.has(key) for pack in self._packs)

    def has(self, engine: str, text: str) -> bool:
        if self.is_packed(engine, text):
            return True
        path = self._path(engine, text)
        return path in self._unsaved or os.access(path, os.R_OK)

    def get(self, engine: str, text: str) -> bytes | None:
        data = self.get_compressed(engine, text)
        return None if data is None else compression.decompressed(data)

    def get_compressed(self, engine: str, text: str) -> bytes | None:
        key, path = key_of(engine, text), self._path(engine, text)
        if data := next(filter(None, (pack.get(key) for pack in self._packs)), self._unsaved.get(path)):
            return data
        with contextlib.suppress(OSError):
            if compression.is_whole(saved := path.read_bytes()):
                data = saved
                os.utime(path)
            else:
                # A power cut can leave a file short.
                path.unlink()
        return data

    def put(self, engine: str, text: str, clip: bytes, era: int = 0) -> bool:
        """False if the disk would not take it. A clip that was begun in an earlier era is dropped."""
        path, data = self._path(engine, text), compression.compressed(clip)
        with self._lock:
            if era != self.era:
                return True
            with contextlib.suppress(OSError):
                if self._save(path, data):
                    return True
            self._unsaved[path] = data
            while sum(map(len, self._unsaved.values())) > MEMORY_LIMIT and len(self._unsaved) > 1:
                del self._unsaved[next(iter(self._unsaved))]
            return False

    def is_swept_for(self, count: int) -> bool:
        with contextlib.suppress(OSError):
            return self._swept.read_bytes() == b"%d" % count
        return False

    def sweep(self, count: int, kept: Iterable[tuple[str, str]]) -> None:
        """A file does not say what it holds, so all go but those of these engines and texts."""
        paths = {self._path(engine, text) for engine, text in kept}
        with self._lock, contextlib.suppress(OSError):
            self._unsaved, self._disk_used = {}, None
            for file in set(self._folder.glob("*")) - paths:
                file.unlink(missing_ok=True)
            self._swept.write_bytes(b"%d" % count)

    def _path(self, engine: str, text: str) -> Path:
        return self._folder / f"{key_of(engine, text).hex()}.clip"

    def _save(self, path: Path, data: bytes) -> bool:
        self._folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(self._folder).free < DISK_RESERVE:
            return False
        if self._disk_used is None or self._disk_used + len(data) > DISK_LIMIT:
            self._disk_used = self._trim(to=DISK_LIMIT * 9 // 10 - len(data))
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(data)
        draft.replace(path)
        self._disk_used += len(data)
        return True

    def _trim(self, to: int) -> int:
        files = sorted(
            ((file.stat(), file) for file in self._folder.iterdir()), key=lambda f: f[0].st_mtime_ns
        )
        used = sum(stat.st_size for stat, _ in files)
        for stat, file in files:
            if used <= to:
                break
            file.unlink()
            used -= stat.st_size
        return used
