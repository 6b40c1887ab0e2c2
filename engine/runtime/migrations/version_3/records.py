"""Parts version 2's party into the box, people and evenings."""

from engine.runtime.migrations.raw import Json, RawTables
from engine.runtime.migrations.version_3 import chat

_OF_THE_BOX = ("volume", "language", "kept_decks", "invitation", "times_said")


def upgrade(tables: RawTables) -> None:
    earlier, tonight = tables.pop("set_aside"), [{"party": party} for party in tables.pop("party")]
    box: Json = {}
    people: dict[str, Json] = {}
    ids: dict[str, str] = {}
    for number, evening in enumerate((*earlier, *tonight), 1):
        party, evening["id"] = evening["party"], number
        box = {field: party.pop(field) for field in _OF_THE_BOX if field in party}
        party["has_had_people"] = any(party.get(sign) for sign in ("phones", "locked", "match", "last_match"))
        party["link"] = box.get("invitation", {}).get("token", "")
        _part_people_from_seats(party, people, ids)
    for evening in earlier:
        evening["chat"] = chat.take_from_log(evening["party"], evening["log"])
    tables.update(
        chat=[said for evening in tonight for said in chat.take_from_log(evening["party"], tables["log"])],
        box=[box for _ in tonight],
        people=list(people.values()),
        evening=tonight,
        put_away=earlier,
        unfiled=[],
    )


def _part_people_from_seats(party: Json, people: dict[str, Json], ids: dict[str, str]) -> None:
    def id_of(name: str) -> str:
        """A guest may have a seat in two evenings, under one name. An id says nothing of that name."""
        return ids.setdefault(name.casefold(), f"v2-{len(ids) + 1}")

    for key, phone in party["phones"].items():
        for seat in (party["seats"][seat] for seat in phone["seats"]):
            person = people.setdefault(id_of(seat["name"]), {"knows": [], "keys": {}})
            person.update(
                id=id_of(seat["name"]),
                name=seat["name"],
                language=phone["language"],
                say_as=seat.get("say_as", ""),
                knows=sorted({*person["knows"], *seat.get("knows", ())}),
                keys={**person["keys"], key: []},
            )
            seat["person"] = person["id"]
    for seat in party["seats"].values():
        seat.pop("knows", None)
    for match in filter(None, (party["match"], party.get("last_match"))):
        # Version 2 did not keep whether a player who has left was a bot.
        bots = {seat["id"] for seat in party["seats"].values() if seat["kind"] == "bot"}
        match["people"] = {seat: id_of(name) for seat, name in match["names"].items() if seat not in bots}
