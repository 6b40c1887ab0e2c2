"""Egghunt, from version 2 to 3."""

from engine.runtime.migrations.raw import Json


def upgrade(state: Json, events: list[Json]) -> None:
    """A plain theft was kept for the story even if it was not the first, as the story says it is."""
    kept = list(episodes := state.get("episodes", {}))
    if "stolen" in kept and {"golden_stolen", "mimicked"} & set(kept[: kept.index("stolen")]):
        del episodes["stolen"]
