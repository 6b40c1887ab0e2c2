"""What the TV shows of a game. Nothing points to the thief until the story's last line."""

from engine.games.at_night import voting
from engine.games.at_night.state import State
from engine.rules.phases import Sky, period
from engine.rules.tableau import Face, Tableau, arrows_to
from engine.wording.lines import Line


def standing(state: State) -> Tableau:
    """The last vote's clues are arrows for as long as the table can argue about them."""
    clues = voting.clues(state, state.last_round) if state.stage == "day" and not state.ending else []
    arrows = tuple(arrow for clue in clues for arrow in arrows_to(clue.target, clue.voters))
    return Tableau(arrows=arrows, sky=Sky.DAY if state.stage in ("dawn", "theft_roll", "theft") else None)


def turned_over(state: State, player: str, catchers: tuple[str, ...] = ()) -> Tableau:
    role = state.role(player)
    card = Face(player, role, Line(f"at-night.role.{role}"))
    return Tableau(lit=(player,), cards=(card,), arrows=arrows_to(player, catchers))


def episode(state: State, when: float, told: Line) -> Tableau:
    """`when` is the round, and a half more for its night."""
    number, is_night = max(1, int(when)), when != int(when)
    named = (told.values.get("player"), *_several(told))
    cast = tuple(player for player in state.players if player in named)
    record = state.history[number - 1]
    out = record.out_at_dusk if is_night and record.out_at_dusk is not None else record.out_at_dawn
    sky = Sky.NIGHT if is_night else Sky.DAY
    return Tableau(lit=cast, heading=period(number, is_night), sky=sky, out=out)


def _several(told: Line) -> tuple[object, ...]:
    players = told.values.get("players")
    return players if isinstance(players, tuple) else ()
