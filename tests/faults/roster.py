"""What must be back after a kill, beside the game: each phone's seats and language, and each PIN and card."""

from engine.table.seats.pins import stored_form
from engine.wording.lines import Line
from engine.wording.translator import translator
from tests.running import wait_until

BOX = "box"


class Roster:
    """The test's own copy. Languages are by handset or `BOX`, and PINs by seat."""

    def __init__(self, handsets):
        self.handsets = handsets
        self.languages = dict.fromkeys((BOX, *handsets), "en")
        self.pins = {seat: "" for handset in handsets for seat in handset.seats}

    def reconcile(self, records, unanswered=None):
        """Checks the saved party, with or without the change that got no answer: a dict, key and value."""
        party = records.evening.party
        saved = (
            {phone.seats: (phone.language, phone.code or None) for phone in party.phones.values()},
            {seat.id: seat.pin for seat in party.seats.values()},
            records.box.language or "en",
        )
        if unanswered and saved != self._as_saved():
            values, key, value = unanswered
            values[key] = value
        assert saved == self._as_saved()

    def _as_saved(self):
        return (
            {handset.seats: (self.languages[handset], handset.personal_code) for handset in self.handsets},
            {seat: pin and stored_form(seat, pin) for seat, pin in self.pins.items()},
            self.languages[BOX],
        )

    def opening(self, seat):
        """A body for `/api/open`."""
        return {"seat": seat, "pin": self.pins[seat] or None}

    def check_box(self, table, game):
        self._check_language(BOX, table, game)

    def check_phone(self, handset, view, game):
        """The view is its first since the restart."""
        assert tuple(seat["id"] for seat in view["phone"]["seats"]) == handset.seats
        self._check_language(handset, view["table"], game)
        assert view["personal_code"] == handset.personal_code
        if handset.is_shared:
            assert (view["you"], view["phone"]["open"], view["notes"]) == (None, None, [])
            assert view["cover"]["pins"] == [seat for seat in handset.seats if self.pins[seat]]
        if handset.kind.sealed:
            assert handset.phone.plain.view()["phone"] is None, "A cookie without its key has a seat."

    def check_cards(self, handset, game, states):
        """Opens each seat, and finds its card as it is in one of these states."""
        for seat in handset.seats:
            you = wait_until(lambda seat=seat: self._opened(handset, seat))
            cards = [game.secrets(state, seat).card for state in states]
            expected = [card and (card.id, self._worded(handset, card.name)) for card in cards]
            assert (you["id"], you["language"]) == (seat, self.languages[handset])
            assert (you["card"] and (you["card"]["id"], you["card"]["name"])) in expected
        if handset.is_shared:
            handset.phone.post("/api/cover")

    def _opened(self, handset, seat):
        """None if a new phase has covered it again."""
        if handset.is_shared:
            if pin := self.pins[seat]:
                wrong = {"seat": seat, "pin": f"{(int(pin) + 1) % 10_000:04}"}
                assert handset.phone.request("POST", "/api/open", wrong)[0] == 403
            handset.phone.post("/api/open", **self.opening(seat))
        return handset.phone.view()["you"]

    def _check_language(self, reader, table, game):
        assert table["language"] == self.languages[reader]
        assert table["title"] == self._worded(reader, Line(f"{game.id}.title"))

    def _worded(self, reader, line):
        return translator(self.languages[reader]).text(line)
