"""Stand-ins for the system's programs, on a PATH that holds nothing else."""


class FakePrograms:
    def __init__(self, folder, monkeypatch):
        self.folder = folder / "bin"
        self.folder.mkdir()
        monkeypatch.setenv("PATH", str(self.folder))

    def add(self, name, script, interpreter="/bin/sh"):
        program = self.folder / name
        program.write_text(f"#!{interpreter}\n{script}\n")
        program.chmod(0o755)
