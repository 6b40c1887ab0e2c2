"""What the table of voices says of an engine, of a voice and of a file."""

import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from engine.wording.lines import Line, line


@dataclass(frozen=True)
class Engine:
    # Its file in `engines/`.
    id: str
    title: str
    is_natural: bool = False
    # What has to be installed: Python's modules, or a program.
    modules: tuple[str, ...] = ()
    program: str = ""
    # Seconds that one sentence may take on the slowest Pi that can run it, starting up included.
    timeout: float = 10
    # Seconds that its process is worth keeping with nothing to do.
    idle_timeout: float = 2
    # Whether all its voices are in one model.
    has_one_model: bool = False

    @property
    def is_installed(self) -> bool:
        return all(map(find_spec, self.modules)) and (not self.program or bool(shutil.which(self.program)))

    @property
    def failed(self) -> Line:
        if self.is_natural:
            return line("fault.voice.natural_failed", engine=self.title)
        if self.program:
            return line("fault.voice.program_failed", engine=self.title)
        return line("fault.voice.plain_failed")

    @property
    def hung(self) -> Line:
        if self.is_natural:
            return line("fault.voice.natural_hung", engine=self.title)
        return self.failed if self.program else line("fault.voice.plain_hung")


@dataclass(frozen=True)
class File:
    # Where it is kept in the folder of voices, and where it is on the hub.
    name: str
    address: str = ""
    size: int = 0
    # Such as "sha256:…". It is empty for a voice that is not in the table, until the manifest has been read.
    digest: str = ""


@dataclass(frozen=True)
class Voice:
    engine: Engine
    # What its engine calls it, and what the menu does.
    name: str
    title: str
    language: str
    licence: str = ""
    # Where the licence is stated.
    source: str = ""
    # Megabytes that its process takes for a usual sentence.
    memory: int = 30
    # What has to be fetched.
    files: tuple[File, ...] = ()
    # Where its system package puts it, if that is not the engine's own package.
    installed_at: str = ""

    @property
    def id(self) -> str:
        return f"{self.engine.id}/{self.name}"

    @property
    def is_natural(self) -> bool:
        return self.engine.is_natural

    @property
    def model(self) -> str:
        """Voices with the same model can follow each other with nothing to load. Plain ones have none."""
        return "" if not self.is_natural else self.engine.id if self.engine.has_one_model else self.id

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def is_installed(self) -> bool:
        return self.engine.is_installed and (not self.installed_at or Path(self.installed_at).exists())
