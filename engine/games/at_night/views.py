"""What the table and each player can see."""

from engine.games.at_night import night, voting
from engine.games.at_night.facts import Tokens
from engine.games.at_night.guide import card
from engine.games.at_night.state import State
from engine.rules.seat_view import Scene, Secrets
from engine.wording.lines import Line, line

_CLEARED = Line("at-night.cleared")
_ROLLS = ("help_roll", "theft_roll")


def scene(state: State) -> Scene:
    # The last vote's clues stay on show for as long as the table can argue about them.
    clues = voting.clues(state, state.last_round) if state.stage == "day" and not state.ending else []
    return Scene(
        tuple(state.alive),
        badges=dict.fromkeys(state.cleared, _CLEARED),
        facts=tuple(line("at-night.clue", voters=clue.voters, target=clue.target) for clue in clues),
        die=state.die if state.stage in _ROLLS and not state.ending else None,
    )


def secrets(state: State, player: str) -> Secrets:
    tokens = state.tokens[player]
    facts = (line("at-night.token.held", count=tokens), *night.own_pick(state, player))
    return Secrets(
        card(state.role(player), state.settings.night),
        facts=facts,
        flash=_flash(state, player),
        data=Tokens(tokens),
    )


def _flash(state: State, player: str) -> Line | None:
    # The ballots are kept through the verdict, so the last voter sees their roll too.
    ballot = state.ballots.get(player)
    return voting.token_flash(ballot) if ballot and not state.ending else None
