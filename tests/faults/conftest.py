import shutil
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tests.faults.kinds import EVENINGS, KINDS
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


@pytest.fixture
def kinds_met(record_property):
    """Takes how many of an evening's kills met each kind."""
    return lambda counts: record_property("kinds", dict(counts))


def pytest_sessionfinish(session):
    """A soak of all the evenings fails if some kind met no kill, as it does when they are skipped."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if SOAK and reporter and _unmet_kinds(reporter) and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def _kill_reports(reporter):
    reports = (
        report for outcome in ("passed", "failed", "skipped") for report in reporter.getreports(outcome)
    )
    return [report for report in reports if "test_kills.py" in report.nodeid]


def _kills_by_kind(reporter):
    met = (Counter(dict(report.user_properties).get("kinds")) for report in _kill_reports(reporter))
    total = sum(met, Counter())
    return {kind: total[kind] for kind in KINDS}


def _unmet_kinds(reporter):
    is_whole = len(_kill_reports(reporter)) >= len(EVENINGS)
    return [kind for kind, kills in _kills_by_kind(reporter).items() if is_whole and not kills]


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
    if _kill_reports(terminalreporter):
        terminalreporter.section("kills in mid-game that met each kind")
        for kind, kills in _kills_by_kind(terminalreporter).items():
            terminalreporter.line(f"{kills:5} {kind}")
    if unmet := _unmet_kinds(terminalreporter):
        terminalreporter.line(f"FAILED: no kill met {', '.join(unmet)}.", red=True)


def _worded(title, values):
    return f"{title}: " + "; ".join(f"{name} {value}" for name, value in sorted(values.items()))


@pytest.fixture
def box(tmp_path):
    with RunningBox(tmp_path) as box:
        yield box
        assert not errors_logged(box)
