"""Game after game leaves the box as it was."""

import random
import statistics
from itertools import cycle, islice

from tests.faults.guests import BRISK, Tab, deal, play_to_the_end, wait_for_true_views
from tests.faults.length import SOAK, long_in_the_soak, measures
from tests.faults.watching import errors_logged, usage, wait_until_back_to
from tests.running import RunningBox

WARM_UP, GAMES = (50, 200) if SOAK else (3, 6)
SPEED = 120
# Memory follows the longest game so far, and a short warm-up may not have had a long one.
MAX_GROWTH_MEGABYTES = 5 if SOAK else 15
MAX_DATABASE_BYTES = 1_000_000
# SQLite starts its log over after 1,000 pages of 4 kB.
MAX_LOG_BYTES = 4_500_000


class Regulars:
    """Six phones that stay for every game, and reload between them."""

    def __init__(self, box):
        self.box, self.phones, self.rng = box, box.seat(6), random.Random(1)
        self.setups = cycle(BRISK.values())
        self.megabytes = []
        self.largest = {"duskbox.db": 0, "duskbox.db-wal": 0}

    def play(self, games):
        """Returns the seconds that each action took."""
        took = []
        for setup in islice(self.setups, games):
            tabs = [Tab(phone) for phone in self.phones]
            # On a busy machine, its ballots would otherwise close empty.
            stretch = 200 if setup["game"] == "at-night" else 100
            self.phones[0].post("/api/menu", item=f"stretch/{stretch}")
            deal(self.phones[0], setup)
            took += play_to_the_end(self.phones, self.rng)
            wait_for_true_views(tabs)
            for tab in tabs:
                tab.close()
            self.phones[0].post("/api/menu", item="to_lobby")
            self.megabytes.append(usage(self.box).megabytes)
            for name, size in self.largest.items():
                self.largest[name] = max(size, (self.box.data_dir / name).stat().st_size)
        return took


def milliseconds_beside_a_new_box(veterans, folder):
    """In turns, so that whatever else the machine is doing slows both alike."""
    with RunningBox(folder, speed=SPEED) as box:
        newcomers, old, new = Regulars(box), [], []
        for _ in range(15):
            old += veterans.play(1)
            new += newcomers.play(1)
    return [round(1000 * statistics.median(took), 2) for took in (old, new)]


@measures
@long_in_the_soak
def test_game_after_game_uses_nothing_up(tmp_path, figures):
    with RunningBox(tmp_path / "old", speed=SPEED) as box:
        regulars = Regulars(box)
        idle = usage(box)
        regulars.play(WARM_UP)
        warm = wait_until_back_to(box, idle)
        regulars.play(GAMES - WARM_UP)
        worn = wait_until_back_to(box, idle)
        figures(games=GAMES, warm=warm, at_the_end=worn, **regulars.largest)
        figures(megabytes_every_25_games=regulars.megabytes[24::25])

        assert [score["games"] for score in box.table()["scores"]] == [GAMES] * 6
        sizes, third = regulars.megabytes[WARM_UP:], (GAMES - WARM_UP) // 3
        assert statistics.median(sizes[-third:]) - statistics.median(sizes[:third]) < MAX_GROWTH_MEGABYTES
        assert regulars.largest["duskbox.db"] < MAX_DATABASE_BYTES
        assert regulars.largest["duskbox.db-wal"] < MAX_LOG_BYTES
        assert not errors_logged(box)
        if SOAK:
            old, new = milliseconds_beside_a_new_box(regulars, tmp_path / "new")
            figures(median_action_ms=old, on_a_new_box=new)
            assert old < 1.3 * new
