"""The rules and the cards, as they are under the table's settings. The cards in play come first."""

from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.styles import fixed_deck, starting_deck
from engine.games.werewolf.decks.traits import traits
from engine.games.werewolf.roles import FILLER, ROLES, plain_card
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import ALONE, LOVERS, camp_of
from engine.rules.cards import Counts
from engine.rules.game import Guide, Practice, Slide
from engine.wording.lines import Line, line

# Until there are enough to play, the guide is to a table of this size.
USUAL_HEAD_COUNT, LEAST_HEAD_COUNT = 8, 4
_PRACTICE = Practice(Line("werewolf.tour.practice"), Line("table.practice_vote"))


def guide(settings: Settings, head_count: int) -> Guide:
    head_count = head_count if head_count >= LEAST_HEAD_COUNT else USUAL_HEAD_COUNT
    counts = fixed_deck(settings, head_count)
    if counts is None:
        rules, tour = _rules(settings, dict.fromkeys(ROLES, 1)), _tour(starting_deck(settings, head_count))
        return Guide(rules, tuple(map(plain_card, ROLES)), tour, _PRACTICE)
    deck = CARDS.filled(counts, head_count)
    return Guide(_rules(settings, deck), CARDS.for_the_guide(deck, plain_card), _tour(deck), _PRACTICE)


def _tour(deck: Counts) -> tuple[Slide, ...]:
    with_powers = tuple(role for role in deck if ROLES[role].powers and not ROLES[role].in_pack)[:4]
    wolf = next(role for role in (*deck, *ROLES) if ROLES[role].in_pack)
    slides = (
        Slide((FILLER.id, wolf), Line("werewolf.say.coach.goal")),
        Slide(("game-werewolf",), Line("werewolf.tour.night")),
        Slide(with_powers, Line("werewolf.tour.powers")),
        Slide((FILLER.id, wolf, FILLER.id), Line("werewolf.tour.day")),
    )
    return tuple(slide for slide in slides if slide.pictures)


def _rules(settings: Settings, deck: Counts) -> tuple[Line, ...]:
    dealt = traits(tuple(deck))
    applies = {
        "sides": True,
        "loners": any(camp_of(role.team) == ALONE for role in dealt.roles),
        settings.night: True,
        "peaceful": settings.first_night == "peaceful",
        "spared": settings.spare_first_victim,
        "no_self_care": not settings.doctor_self,
        "no_repeated_care": not settings.doctor_repeat,
        "news": dealt.brings_news,
        settings.day: True,
        "quorum": settings.day != "majority",
        "day_clock": bool(settings.day_seconds),
        "day_acts": dealt.has_day_acts,
        "last_words": settings.last_words,
        {False: "hidden", True: "revealed", "team": "team_revealed"}[settings.reveal]: True,
        "ghosts_watch" if settings.ghosts_see_all else "ghosts_guess": True,
        "winning": True,
        "lovers": LOVERS in dealt.sides,
        "lone_winners": bool(dealt.lone_winners),
    }
    return (
        *(Line(f"werewolf.rules.{rule}") for rule, holds in applies.items() if holds),
        *(line("werewolf.rules.prolonged", role=role.id) for role in dealt.roles if role.prolongs_game),
    )
