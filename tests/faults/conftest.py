import shutil
import subprocess
from pathlib import Path

import pytest

from tests.faults.length import SOAK


@pytest.fixture(scope="session")
def bad_disk(tmp_path_factory):
    """A value for LD_PRELOAD."""
    if not shutil.which("cc"):
        pytest.skip("Stopping the box inside a commit needs a C compiler.")
    library = tmp_path_factory.mktemp("preload") / "bad_disk.so"
    source = Path(__file__).with_name("bad_disk.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
    return str(library)


@pytest.fixture
def figures(record_property):
    """Takes a test's figures, for the end of a soak's report."""
    return lambda **values: record_property("figures", ", ".join(f"{k} {v}" for k, v in values.items()))


def pytest_terminal_summary(terminalreporter):
    if not SOAK:
        return
    terminalreporter.section("figures")
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        for name, line in report.user_properties:
            if name == "figures":
                terminalreporter.line(f"{report.head_line}: {line}")
