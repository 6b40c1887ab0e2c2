"""Whom the host is told about, when pairs in the call can't connect."""

import pytest

from engine.table.state.commands import Connected
from engine.views.remote import online_view
from tests.engine.remote_table import RemoteTable


@pytest.mark.parametrize(
    ("apart", "named"),
    [
        ([("p2", "p3")], ("p2", "p3")),
        ([("p1", "p4"), ("p2", "p4"), ("p4", "table")], ("p4",)),
        ([("p1", "p4"), ("p4", "p5"), ("p2", "p3")], ("p2", "p3", "p4")),
    ],
)
def test_the_ends_at_fault_are_named_until_they_connect(apart, named):
    box = RemoteTable(5)
    box.do(Connected(frozenset(box.remote), frozenset(apart)))
    box.choose("deal")
    assert online_view(box.moderator.table).unreached == named
    box.connect(*box.remote)
    assert online_view(box.moderator.table).unreached == ()
