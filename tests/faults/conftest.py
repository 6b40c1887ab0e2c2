import shutil
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tests.faults.length import SOAK
from tests.faults.watching import errors_logged
from tests.running import RunningBox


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
    return lambda **values: record_property("figures", {name: str(value) for name, value in values.items()})


def pytest_terminal_summary(terminalreporter):
    """Counts are also added up over the cases of a test."""
    if not SOAK:
        return
    terminalreporter.section("figures")
    totals = defaultdict(Counter)
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        for values in (values for name, values in report.user_properties if name == "figures"):
            terminalreporter.line(_worded(report.head_line, values))
            if (test := report.head_line.partition("[")[0]) != report.head_line:
                totals[test].update({name: int(value) for name, value in values.items() if value.isdigit()})
    for test, values in totals.items():
        if values:
            terminalreporter.line(_worded(f"{test}, in all", values))


def _worded(title, values):
    return f"{title}: " + "; ".join(f"{name} {value}" for name, value in sorted(values.items()))


@pytest.fixture
def box(tmp_path):
    with RunningBox(tmp_path) as box:
        yield box
        assert not errors_logged(box)
