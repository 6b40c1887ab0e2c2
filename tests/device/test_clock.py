import re

import pytest

from device import clock


@pytest.mark.parametrize(("is_a_pi", "is_synchronized"), [(True, True), (True, False), (False, False)])
def test_a_pi_knows_the_date_only_once_the_internet_has_set_its_clock(
    tmp_path, monkeypatch, is_a_pi, is_synchronized
):
    monkeypatch.setattr(clock, "is_raspberry_pi", lambda: is_a_pi)
    monkeypatch.setattr(clock, "SYNCHRONIZED", tmp_path if is_synchronized else tmp_path / "missing")
    assert re.fullmatch(r"\d{4}-\d\d-\d\d" if is_synchronized or not is_a_pi else "", clock.today())
