"""What the TV shows of a game: offers, the hammer, the story's replay and the scores."""

from collections.abc import Iterable, Mapping

from engine.games.egghunt.state import State
from engine.games.egghunt.words import day_or_night, words
from engine.rules.ballots import voters_for
from engine.rules.phases import Sky, period
from engine.rules.tableau import Arrow, Deed, Face, Tableau, arrows_to
from engine.wording.lines import Line, Value


def face(player: str, kind: str) -> Face:
    return Face(player, kind, words(f"egg.{kind}"))


def standing(state: State) -> Tableau:
    if state.ending:
        return Tableau(notes=_points(state, state.players))
    if state.announcements:
        return Tableau(sky=Sky.DAY)
    offers = state.offers
    return Tableau(
        arrows=tuple(trade(one, offers[one].to, offers[one].trade) for one in state.alive if one in offers)
    )


def trade(offerer: str, target: str, kind: str) -> Arrow:
    return Arrow(offerer, target, Deed.TRADE if kind == "swap" else Deed.HELP)


def hammer_falls(state: State, victim: str, hammer: str) -> Tableau:
    others = [voter for voter in voters_for(state.votes, victim, state.players) if voter != hammer]
    arrows = (*arrows_to(victim, others), Arrow(hammer, victim, Deed.HARM))
    return Tableau(lit=(victim, hammer), arrows=arrows)


def at_the_deal(holders: Mapping[str, str]) -> Tableau:
    """`holders` has a player for each kind of egg."""
    cards = tuple(face(player, kind) for kind, player in holders.items())
    return Tableau(lit=tuple(holders.values()), cards=cards, heading=period(0, False), sky=Sky.DAY, out=())


def episode(state: State, key: str, values: Mapping[str, Value]) -> Tableau:
    """The table as it is now, to be shown when the story comes to this moment."""
    player, target = str(values["player"]), values.get("target")
    egg = "golden" if key == "golden_stolen" else values.get("egg")
    deed = Deed.HELP if key == "saved" else Deed.HARM
    return Tableau(
        lit=(player, str(target)) if target else (player,),
        arrows=(Arrow(player, str(target), deed),) if target else (),
        cards=(face(player, str(egg)),) if egg else (),
        heading=day_or_night(state.moment),
        sky=Sky.NIGHT if state.is_night else Sky.DAY,
        out=tuple(each for each in state.players if each not in state.alive),
    )


def scores_so_far(state: State, points: int) -> Tableau:
    """They are told from the bottom up."""
    told = [player for player in state.stayers() if state.score(player) <= points]
    lit = tuple(player for player in told if state.score(player) == points)
    return Tableau(lit=lit, notes=_points(state, told))


def _points(state: State, players: Iterable[str]) -> dict[str, Line]:
    return {player: words("fact.points", points=state.score(player)) for player in players}
