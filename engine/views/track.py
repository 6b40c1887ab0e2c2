"""Builds the public view of a game's track, and of the choices that are being made in the open."""

from engine.rules.track import Track
from engine.table.queries import asking
from engine.table.state.table import Table
from engine.views.models.table import Entry, ProposalView, StopView, TrackDetails
from engine.views.unworded import Phrases
from engine.wording.lines import line


def stop_views(track: Track | None) -> list[StopView]:
    return [StopView(stop.size, stop.state) for stop in track.stops] if track else []


def track_details(track: Track, phrases: Phrases) -> TrackDetails:
    names = phrases.names
    return TrackDetails(
        phrases.text(track.title),
        phrases.texts(stop.label for stop in track.stops),
        phrases.optional(track.note),
        lambda words: [
            Entry(words.text(each.heading, names), words.text(each.text, names)) for each in track.past
        ],
    )


def proposal_views(table: Table, phrases: Phrases) -> list[ProposalView]:
    return [
        ProposalView(
            seat,
            [choice.id for choice in choices],
            phrases.texts(choice.label or line("table.player", player=choice.id) for choice in choices),
        )
        for seat, choices in asking.proposals(table).items()
    ]
