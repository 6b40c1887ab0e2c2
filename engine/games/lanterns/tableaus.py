"""What the TV shows of a game: the leader, the party, the votes by name, and the story's replay."""

from engine.games.lanterns.facts import Party
from engine.games.lanterns.state import State
from engine.rules.tableau import Face, Tableau
from engine.wording.lines import Line, line


def standing(state: State) -> Tableau:
    """The votes stay for as long as they are news."""
    if state.ending or state.is_hunting or state.winning_side or not state.round:
        return Tableau()
    if state.stage == "party":
        return Tableau(leader=state.leader, answers=_answers(state.parties[-1]) if state.refusals else {})
    if state.stage == "approve" or not state.parties:
        return Tableau(leader=state.leader, lit=state.members)
    party = state.parties[-1]
    return Tableau(leader=party.leader, lit=party.members, answers=_answers(party))


def _answers(party: Party) -> dict[str, bool]:
    return dict.fromkeys(party.ayes, True) | dict.fromkeys(party.noes, False)


def turned_over(state: State, players: tuple[str, ...]) -> tuple[Face, ...]:
    return tuple(
        Face(each, state.roles[each], Line(f"lanterns.role.{state.roles[each]}")) for each in players
    )


def of_the_oracle(state: State) -> Tableau:
    assert state.hunted
    return Tableau(lit=(state.hunted,), cards=turned_over(state, (state.hunted,)))


def episode(state: State, party: Party, cast: tuple[str, ...]) -> Tableau:
    return Tableau(
        lit=cast,
        cards=turned_over(state, cast),
        leader=party.leader,
        answers=_answers(party),
        heading=line("lanterns.heading.lantern", round=party.lantern),
    )
