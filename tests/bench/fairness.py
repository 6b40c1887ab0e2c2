"""How fair Werewolf's decks are between clever bots, on seeds that tuning never uses.

`python -m tests.bench.fairness` prints the tables behind docs/reference/figures.md.
It plays about 75,000 games, and exits 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import islice
from random import Random

from engine.games import GAMES, checked_settings
from engine.games.werewolf.decks import odds
from engine.games.werewolf.decks.chaos import draw_fair_deck
from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.roles import ROLES
from engine.simulation.matches import played_games
from tests.bench.figure import Figure

GAME = GAMES["werewolf"]
CLEVER, RANDOM = GAME.policies["clever"], GAME.policies["random"]
SIZES = range(6, 21)
PARTY_GAMES = 2000
CHAOS_DRAWS_A_SIZE, GAMES_A_DRAW = 8, 300
STRENGTH_GAMES = 300


def winning_sides(head_count, games, policies=CLEVER, **settings):
    series = played_games(
        GAME, checked_settings(GAME, settings), head_count, policies, seed=f"unseen {settings}"
    )
    return Counter(played.state.winning_side for played in islice(series, games))


def village_share(sides):
    return sides["village"] / (sides["village"] + sides["werewolves"])


def others_share(sides):
    return 1 - (sides["village"] + sides["werewolves"]) / sides.total()


def party():
    for size in SIZES:
        sides = winning_sides(size, PARTY_GAMES, style="party")
        village, others = village_share(sides), others_share(sides)
        met = 0.43 <= village <= 0.57 and others <= 0.25
        yield Figure(
            f"Party for {size}", f"village {village:.1%}", f"others {others:.1%}", "43 to 57%, 25%", met
        )


def chaos():
    settings, shares, in_all = checked_settings(GAME, {"style": "chaos"}), [], Counter()
    for size in SIZES:
        decks = [
            draw_fair_deck(settings, size, Random(f"unseen {size} {n}")) for n in range(CHAOS_DRAWS_A_SIZE)
        ]
        results = [winning_sides(size, GAMES_A_DRAW, style="chaos", deck=deck) for deck in decks]
        here, pooled = sorted(map(village_share, results)), sum(results, Counter())
        yield Figure(f"Chaos for {size}", f"village {here[0]:.0%} to {here[-1]:.0%}")
        shares, in_all = shares + here, in_all + pooled
    fair = sum(0.35 <= share <= 0.65 for share in shares)
    others = f"others {others_share(in_all):.1%}"
    yield Figure(
        "Chaos's draws at 35 to 65%", f"{fair} of {len(shares)}", others, "9 in 10", fair >= 0.9 * len(shares)
    )


def loners():
    """How often a role on its own or the lovers end a game of Chaos. Every game has a deck of its own."""
    for size in SIZES:
        share = others_share(winning_sides(size, GAMES_A_DRAW, style="chaos"))
        yield Figure(f"Chaos for {size}, won by neither team", f"{share:.1%}", "", "25%", share <= 0.25)


def strength():
    """The village's share when one team plays at random, and everyone else is clever."""
    for style in ("party", "chaos"):
        for size in (6, 12, 18):
            plain_village, both, plain_wolves = (
                village_share(
                    winning_sides(size, STRENGTH_GAMES, defaultdict(lambda: CLEVER, sides), style=style)
                )
                for sides in ({"village": RANDOM}, {}, {"werewolves": RANDOM})
            )
            measured = f"{plain_village:.0%} < {both:.0%} < {plain_wolves:.0%}"
            met = plain_village < both < plain_wolves
            yield Figure(
                f"Random village, neither, random wolves: {style} {size}", measured, "", "in that order", met
            )


def effects():
    """By the model: what each role does to the village's share, in place of a villager or of a werewolf."""
    settings, base = checked_settings(GAME, {"style": "party"}), Counter(werewolf=2, seer=1)
    for role in ROLES.values():
        before = base - Counter(seer=role.id == "seer")
        after = (
            before
            + Counter({role.id: role.counts[1]})
            - Counter(werewolf=role.in_pack and role.counts[-1] == 1)
        )
        assert not CARDS.refusal_of(after, 12)
        change = odds.village_share(after, 12, settings) - odds.village_share(before, 12, settings)
        yield Figure(f"Adding {role.id}, for 12", f"{100 * change:+.0f} points")


if __name__ == "__main__":
    parts = {"party": party, "chaos": chaos, "loners": loners, "strength": strength, "effects": effects}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="run this part alone; repeatable")
    missed = False
    for part in parser.parse_args().only or parts:
        for figure in parts[part]():
            print(figure, flush=True)
            missed |= figure.met is False
    sys.exit(missed)
