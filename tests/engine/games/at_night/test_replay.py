"""What the TV is given with the closing story."""

from engine.games.at_night.tableaus import episode
from engine.wording.lines import Line
from tests.engine.games.at_night.village import Village


def test_each_day_and_night_is_drawn_with_those_who_were_out_just_then():
    table = Village(7)
    table.vote_out("Bo")
    table.roll_for_help(1)
    table.rob("Cy", 6)
    table.vote_out("Di")
    table.load_dice(lambda state: state.die == 6)
    table.load_dice(lambda state: state.named == "Bo")
    table.rob("Ed", 1)
    table.until("day")
    told = Line("at-night.say.story.no_loot")
    drawn = [episode(table.state, when, told).out for when in (1, 1.5, 2, 2.5, 3)]
    assert drawn == [(), ("Bo",), ("Bo", "Cy"), ("Cy", "Di"), ("Cy", "Di")]
