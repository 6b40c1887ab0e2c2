"""What the TV is given besides the `table` part. It is public."""

from msgspec import Struct

from engine.views.models.table import TableauView


class ShowView(Struct, frozen=True):
    # What stays on show between the narrator's lines. The lobby has none.
    tableau: TableauView | None
    # The players whom the line on show names.
    named: list[str]
    speaking: bool


class TvView(Struct, frozen=True):
    """Its field is added to the view of someone who has no seat."""

    show: ShowView
