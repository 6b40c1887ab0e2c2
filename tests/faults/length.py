"""These tests are short, unless DUSKBOX_SOAK=1."""

import os

import pytest

SOAK = os.environ.get("DUSKBOX_SOAK") == "1"

long_in_the_soak = pytest.mark.timeout(2 * 3600 if SOAK else 240)
soak_only = pytest.mark.skipif(not SOAK, reason="It waits out a real timeout. Set DUSKBOX_SOAK=1.")
# The soak runs these after the rest, with a core each. Their short forms allow for a busy machine.
measures = pytest.mark.alone if SOAK else lambda test: test
