"""Builds the public view of a game's track, and of the choices that are being made in the open."""

from engine.rules.track import PastEntry, Track
from engine.table.queries import asking
from engine.table.state.table import Table
from engine.views.models.table import PastEntryView, ProposalView, StopView, TrackDetails
from engine.views.unworded import Phrases
from engine.wording.lines import line
from engine.wording.translator import Names, Translator


def stop_views(track: Track | None) -> list[StopView]:
    return [StopView(stop.size, stop.state) for stop in track.stops] if track else []


def track_details(track: Track, phrases: Phrases) -> TrackDetails:
    names = phrases.names
    return TrackDetails(
        phrases.text(track.title),
        phrases.texts(stop.label for stop in track.stops),
        phrases.optional(track.note),
        lambda words: [_past_entry(each, words, names) for each in track.past],
        track.strikes,
        track.marks,
        track.current,
    )


def _past_entry(entry: PastEntry, words: Translator, names: Names) -> PastEntryView:
    heading, text, *details = (
        words.text(each, names) for each in (entry.heading, entry.text, *entry.details)
    )
    return PastEntryView(heading, text, details, entry.by, entry.picked, entry.ayes, entry.noes, entry.state)


def proposal_views(table: Table, phrases: Phrases) -> list[ProposalView]:
    return [
        ProposalView(
            seat,
            [choice.id for choice in choices],
            phrases.texts(choice.label or line("table.player", player=choice.id) for choice in choices),
        )
        for seat, choices in asking.proposals(table).items()
    ]
