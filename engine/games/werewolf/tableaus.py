"""What the TV shows of a game: the cards that are known, who stands against whom, and the story's replay."""

from collections.abc import Iterable, Mapping

from engine.games.werewolf.state import State
from engine.rules.phases import Sky, period
from engine.rules.tableau import Arrow, Deed, Face, Tableau, arrows_to
from engine.wording.lines import Line, Value

# What the arrow from an episode's `player` to its `target` stands for, where that is not harm.
_DEEDS = {
    **dict.fromkeys(("saved", "took_the_blow", "safe_in_jail"), Deed.HELP),
    **dict.fromkeys(("believed", "unbelieved", "misled", "sensed", "tracked", "dug"), Deed.LOOK),
    **dict.fromkeys(("grief", "bound", "bound_self", "ran_wild"), Deed.BOND),
    "betrayal": Deed.VOTE,
}


def face(player: str, role: str) -> Face:
    return Face(player, role, Line(f"werewolf.role.{role}"))


def standing(state: State) -> Tableau:
    """Those who condemned a player keep pointing at them, unless the vote was secret."""
    day, arrows = state.day, None
    if day.condemned and state.stage in ("verdict", "last-words") and state.settings.day != "ballot":
        arrows = arrows_to(day.condemned, day.condemned_by)
    cards = tuple(face(player, role) for player, role in state.shown_roles.items())
    return Tableau(cards=cards, arrows=arrows or (), sky=Sky.DAY if state.stage == "daybreak" else None)


def turned_over(state: State, player: str) -> Tableau:
    return Tableau(lit=(player,), cards=(face(player, state.hands[player].role),))


def attack(attacker: str, target: str) -> Tableau:
    return Tableau(lit=(attacker, target), arrows=(Arrow(attacker, target, Deed.HARM),))


def at_the_deal(state: State, players: tuple[str, ...] = ()) -> Tableau:
    cards = tuple(face(player, state.hands[player].dealt) for player in players)
    return Tableau(lit=players, cards=cards, heading=period(0, True), sky=Sky.NIGHT, out=())


def episode(state: State, key: str, values: Mapping[str, Value]) -> Tableau:
    """The village as it is now, to be shown when the story comes to this moment."""
    named = {field: _players_in(state, value) for field, value in values.items()}
    cast = tuple(dict.fromkeys(player for players in named.values() for player in players))
    deed = _DEEDS.get(key.rpartition(".")[2], Deed.HARM)
    return Tableau(
        lit=cast,
        arrows=tuple(_arrows(named, deed)),
        cards=tuple(face(player, state.hands[player].role) for player in cast),
        heading=state.heading,
        sky=Sky.NIGHT if state.is_night else Sky.DAY,
        out=tuple(player for player in state.players if player not in state.alive),
    )


def _arrows(named: Mapping[str, tuple[str, ...]], deed: Deed) -> Iterable[Arrow]:
    one, several = named.get("player", ()), named.get("players", ())
    if targets := named.get("target") or named.get("lover"):
        return arrows_to(targets[0], one or several, deed)
    return arrows_to(several[0], several[1:], deed) if deed == Deed.BOND and several else ()


def _players_in(state: State, value: Value) -> tuple[str, ...]:
    listed = value if isinstance(value, tuple) else (value,)
    return tuple(each for each in listed if isinstance(each, str) and each in state.hands)
