"""Builds the part of a view that is one phone's own."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from engine.rules.seat_view import Scene
from engine.table.queries import asking, guests, lag, pending, teaching
from engine.table.state.emblems import Emblem
from engine.table.state.party import Phone
from engine.table.state.table import Table
from engine.views import regulars
from engine.views.cover import CoverKnowledge, cover_knowledge, cover_view
from engine.views.models.phone import ClaimView, OwnView, PhoneView
from engine.views.models.remote import CameraLinkView, MediaView
from engine.views.models.table import Entry, NamedSeat
from engine.views.prompts import prompt_view
from engine.views.reader import Reader, voice_reader
from engine.views.remote import ChatKnowledge, camera_links, chat_knowledge, chat_view, media_views
from engine.views.seat import SeatKnowledge, Situation, latest_notes, seat_knowledge, you_view
from engine.wording.lines import Line
from engine.wording.mentions import Mentions, Noting
from engine.wording.translator import Names, translator


class _Known(Struct, frozen=True):
    """All that goes into a phone's part. While this stays equal, so does the encoded part."""

    phone: Phone
    # It is part of each prompt's id, and so empty for a phone that has none.
    phase_id: str
    evening_question: bool
    seat: SeatKnowledge | None
    cover: CoverKnowledge | None
    on_the_cover: tuple[asking.Asked, ...]
    asked: Line | None
    claim: ClaimView | None
    wording: str
    media: MediaView | None
    chat: ChatKnowledge | None
    camera_link: CameraLinkView | None
    offered: dict[str, Emblem | None]
    welcomed: list[NamedSeat]
    is_new: bool


class _Part(Struct, frozen=True):
    known: _Known
    notes: list[Entry]
    mentions: Mentions
    encoded: bytes


class OwnViews:
    """Most commands change few phones' parts, so each part is worded again only when it has changed."""

    def __init__(self) -> None:
        self._names: Names = {}
        self._parts: dict[str, _Part] = {}

    def by_key(
        self, table: Table, scene: Scene | None, names: Names, wordings: dict[str, str]
    ) -> dict[str, bytes]:
        earlier = self._parts if names == self._names else {}
        parts, media = {}, media_views(table)
        for key, known in _knowledge(table, scene, names, wordings, media):
            before = earlier.get(key)
            parts[key] = before if before and before.known == known else _part(known, before, names)
        self._names, self._parts = names, parts
        seatless = {key: msgspec.json.encode(own) for key, own in _without_a_seat(table, media)}
        return seatless | {key: part.encoded for key, part in parts.items()}


def _knowledge(
    table: Table, scene: Scene | None, names: Names, wordings: dict[str, str], media: dict[str, MediaView]
) -> Iterator[tuple[str, _Known]]:
    hint, phase_id = (table.phase.hint, table.phase_id) if scene else (Line("table.lobby.hint"), "")
    if scene and table.phase.turns and lag.is_question_unheard(table):
        # The phase's own hint is for those who have answered, and nobody has been asked yet.
        hint = Line("table.hint.listen")
    is_held_up = asking.is_held_up(table)
    is_waiting = is_held_up or lag.is_question_unheard(table)
    spoken_names = voice_reader(table, names).names
    now = Situation(
        scene, table.host, hint, phase_id, is_held_up, is_waiting, table.paused, table.eyes_shut, spoken_names
    )
    chats, links, offers = chat_knowledge(table), camera_links(table), regulars.offers(table)
    for key, phone in table.party.phones.items():
        seat = table.open_seat(key)
        own = seat_knowledge(table, seat, now) if seat else None
        on_the_cover = () if seat else asking.on_the_cover(table, phone)
        known = _Known(
            phone,
            phase_id if on_the_cover or (own and own.prompts) else "",
            table.is_resting,
            own,
            cover_knowledge(table, phone, now) if phone.is_shared else None,
            on_the_cover,
            pending.standing_for(table, key) if table.request else None,
            _claim(table, key) if table.request else None,
            wordings[key],
            media.get(key),
            chats.get(key),
            links.get(key),
            offers.to(key),
            regulars.welcomed(table, key, phone) if scene is None else [],
            scene is None and any(teaching.is_newcomer(table, table.party.seats[s]) for s in phone.seats),
        )
        yield key, known


def _part(known: _Known, before: _Part | None, names: Names) -> _Part:
    words = Noting(known.wording)
    reader, worded = Reader(words, names), []
    if before and before.known.seat and before.known.wording == known.wording:
        # A view may hold only the last of its notes.
        worded = list(zip(reversed(before.known.seat.notes), reversed(before.notes), strict=False))
    notes = latest_notes(known.seat, reader, worded) if known.seat else []
    had = before.mentions if before else {}
    # They follow the notes' order, however many of those had been worded before.
    found = had | words.mentions
    words.mentions = {note.text: found[note.text] for note in notes if note.text in found}
    own = _worded(known, notes, reader, words.mentions)
    return _Part(known, notes, words.mentions, msgspec.json.encode(own))


def _worded(known: _Known, notes: list[Entry], reader: Reader, mentions: Mentions) -> OwnView:
    """The reader adds to the `mentions` as it goes."""
    seat, cover = known.seat, known.cover
    asked = [asking.Asked(seat.seat.id, prompt) for prompt in seat.prompts] if seat else known.on_the_cover
    return OwnView(
        you=you_view(seat, reader) if seat else None,
        prompts=[prompt_view(each, known.phase_id, reader) for each in asked],
        notes=notes,
        earlier_notes=seat.earlier_notes + len(seat.notes) - len(notes) if seat else 0,
        phone=PhoneView(
            seats=[NamedSeat(each, reader.names[each]) for each in known.phone.seats],
            open=seat.seat.id if seat else None,
            turn=cover.turn if cover else None,
        ),
        cover=cover_view(cover, reader) if cover else None,
        claim=known.claim,
        asked=reader.optional(known.asked),
        evening_question=known.evening_question,
        media=known.media,
        chat=chat_view(known.chat, reader) if known.chat else None,
        personal_code=known.phone.code or None,
        camera_link=known.camera_link,
        offered=list(known.offered),
        offered_emblems=known.offered,
        welcomed=known.welcomed,
        is_new=known.is_new,
        mentions=mentions,
    )


def _without_a_seat(table: Table, media: dict[str, MediaView]) -> Iterator[tuple[str, OwnView]]:
    if camera := table.party.room_camera:
        yield camera, OwnView(media=media.get(camera))
    if (request := table.request) and request.kind == "takeover":
        language = request.language
        wording = (
            guests.wording(table, language) if guests.is_remote(request.key) else table.wording(language)
        )
        asked = Reader(translator(wording)).optional(pending.standing_for(table, request.key))
        yield request.key, OwnView(claim=_claim(table, request.key), asked=asked)


def _claim(table: Table, key: str) -> ClaimView | None:
    request = pending.own(table, key)
    if request is None or request.kind != "takeover":
        return None
    return ClaimView(request.seat, request.heard, pending.code(request))
