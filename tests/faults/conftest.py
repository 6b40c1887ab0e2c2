import pytest

from tests.faults.length import SOAK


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
