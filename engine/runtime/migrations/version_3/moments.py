"""In version 2, a line's cue and key said what it marked, and whether it moved eyes."""

from engine.runtime.migrations.raw import Json

_EYE_LINES = (
    *(f"werewolf.say.{key}" for key in ("dusk", "wake.", "pack_meets", "sleep.", "take_turns", "dawn")),
    *(f"at-night.say.{key}" for key in ("dusk", "wake", "sleep", "dawn")),
)
_WINS = ("werewolf.say.win.", "at-night.say.win.")


def upgrade(events: list[Json]) -> None:
    for event in events:
        key, cue = event["line"]["key"], event.get("cue")
        # At Night's opening has the sound of dusk, but comes at the deal.
        if cue in ("dusk", "dawn") and event["round"]:
            event["moment"] = cue
        elif cue == "win-egghunt" or key.startswith(_WINS):
            event["moment"] = "result"
        if key.startswith(_EYE_LINES):
            event["moves_eyes"] = True
