"""At Night, from version 2 to 3."""

from engine.runtime.migrations.raw import Json


def upgrade(state: Json, events: list[Json]) -> None:
    """Its state and its events are stored as they were."""
