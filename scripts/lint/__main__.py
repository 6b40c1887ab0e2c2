"""Finds what no run of the program can show: `python -m scripts.lint`, which `make check` runs."""

import sys

from scripts.lint import cards, keys, page_keys
from scripts.lint.sources import python_sources

sources = python_sources()
findings = [*keys.findings(sources), *page_keys.findings(), *cards.findings(sources)]
sys.exit("\n".join(findings) or None)
