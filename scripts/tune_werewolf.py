"""Works out Werewolf's odds model and Party's decks from games between clever bots, and writes tuning.json.

Run it after a change to a role or to the bots. It takes about a quarter of an hour on one core.
`python -m tests.bench.fairness` then checks the result, on seeds that are never used here.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import combinations, islice, product
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from engine.games import GAMES
from engine.games.werewolf.decks import odds, tuning
from engine.games.werewolf.decks.chaos import draw_deck
from engine.games.werewolf.decks.counts import CARDS
from engine.games.werewolf.decks.soundness import is_sound
from engine.games.werewolf.settings import Settings
from engine.games.werewolf.state import VILLAGE, WEREWOLVES
from engine.rules.cards import Counts
from engine.simulation.matches import played_games

GAME = GAMES["werewolf"]
FILE = Path(tuning.__file__).with_suffix(".json")
PARTY = Settings(style="party")

# The model is fitted first to decks of all kinds, and then also to those that it calls roughly fair.
GAMES_OF_ALL_KINDS, GAMES_ROUGHLY_FAIR, ROUGHLY = 30_000, 60_000, 0.12
# It holds the weights of rare cards near zero.
RIDGE = 2.0

# The best-loved roles, each with the head count from which Party always deals it.
# The witch, the hunter and cupid each come as soon as a sound deck has room for one more early death.
FAVOURITES = {"seer": 4, "doctor": 4, "witch": 7, "hunter": 10, "mayor": 11, "cupid": 13, "cub": 13}
FAVOURITES |= {"tanner": 14, "bodyguard": 15, "idiot": 17, "knight": 19}
# A few of these may be added, to make the deck fair.
MAKEWEIGHTS = {"bodyguard": 1, "mayor": 1, "elder": 1, "mason": 2, "knight": 1}
MAKEWEIGHTS |= {"alpha": 1, "cub": 1, "minion": 1, "lycan": 1, "cursed": 1}
MOST_MAKEWEIGHTS, COST_OF_A_MAKEWEIGHT = 3, 0.012
# A deck is tried in a few games, and unless it is plainly unfair, in many more.
FIRST_GAMES, PLAINLY_UNFAIR, ALL_GAMES, GOOD_ENOUGH, MOST_TRIES = 400, 0.06, 1600, 0.025, 8


class Result(NamedTuple):
    counts: Counts
    head_count: int
    settings: Settings
    winner: str


def winners(counts: Counts, head_count: int, settings: Settings, seed: str) -> Iterator[str]:
    with_deck = msgspec.structs.replace(settings, deck=counts)
    for played in played_games(GAME, with_deck, head_count, GAME.policies["clever"], seed=f"tuning {seed}"):
        yield played.state.winning_side


def any_settings(rng: Random) -> Settings:
    if rng.random() < 0.5:
        return PARTY
    return Settings(
        night=rng.choice(("narrated", "brisk", "quick")),
        day=rng.choice(("majority", "majority", "trial", "ballot")),
        reveal=rng.choice((False, False, True, "team")),
        first_night=rng.choice(("kill", "kill", "kill", "peaceful")),
    )


def play_one(rng: Random, *, roughly_fair: bool) -> Result:
    """Every game has a deck of its own. Small tables come up more often: a card matters most there."""
    (head_count,) = rng.choices(GAME.sizes, [1 / size for size in GAME.sizes])
    if roughly_fair:
        settings = PARTY
        decks = (draw_deck(settings, head_count, rng) for _ in range(30))
        fair = (deck for deck in decks if odds.unfairness(deck, head_count, settings) < ROUGHLY)
        counts = next(fair, None) or draw_deck(settings, head_count, rng)
    else:
        settings = any_settings(rng)
        counts = draw_deck(settings, head_count, rng, share=(0, 0.9))
    return Result(
        counts, head_count, settings, next(winners(counts, head_count, settings, str(rng.random())))
    )


def fit(results: list[Result], outcomes: list[bool]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    rows = [odds.features(result.counts, result.head_count, result.settings) for result in results]
    names = sorted({name for row in rows for name in row})
    terms = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    weights, penalty = np.zeros(len(names)), RIDGE * np.eye(len(names))
    for _ in range(10):
        chances = 1 / (1 + np.exp(-terms @ weights))
        slope = terms.T @ (np.array(outcomes) - chances) - penalty @ weights
        weights += np.linalg.solve((terms.T * (chances * (1 - chances))) @ terms + penalty, slope)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def tune_model() -> None:
    rng, results = Random("tuning"), []
    for games, roughly_fair in ((GAMES_OF_ALL_KINDS, False), (GAMES_ROUGHLY_FAIR, True)):
        results += [play_one(rng, roughly_fair=roughly_fair) for _ in range(games)]
        two_sided = [result for result in results if result.winner in (VILLAGE, WEREWOLVES)]
        open_to_others = [result for result in results if odds.can_others_win(result.counts)]
        save(
            village=fit(two_sided, [result.winner == VILLAGE for result in two_sided]),
            others=fit(open_to_others, [r.winner not in (VILLAGE, WEREWOLVES) for r in open_to_others]),
        )
        print(f"Fitted the model to {len(results):,} games.", flush=True)


def party_candidates(head_count: int) -> Iterator[tuple[Counts, int]]:
    """Sound decks with room for a plain villager, each with its number of makeweights."""
    core = {role: 1 for role, least in FAVOURITES.items() if head_count >= least}
    spare = [role for role in MAKEWEIGHTS if role not in core]
    for size, werewolves in product(range(MOST_MAKEWEIGHTS + 1), range(1 + head_count // 10, 6)):
        for added in combinations(spare, size):
            counts = CARDS.without_filler(
                core | {role: MAKEWEIGHTS[role] for role in added} | {"werewolf": werewolves}
            )
            is_playable = sum(counts.values()) < head_count and not CARDS.refusal_of(counts, head_count)
            if is_playable and is_sound(counts, head_count, PARTY):
                yield counts, size


def measure(counts: Counts, head_count: int) -> float:
    series = (
        side for side in winners(counts, head_count, PARTY, str(counts)) if side in (VILLAGE, WEREWOLVES)
    )
    sides = list(islice(series, FIRST_GAMES))
    if abs(sides.count(VILLAGE) / len(sides) - 0.5) < PLAINLY_UNFAIR:
        sides += islice(series, ALL_GAMES - FIRST_GAMES)
    return sides.count(VILLAGE) / len(sides)


def party_deck(head_count: int) -> Counts:
    """Tries the decks that the model calls fairest, allowing for how wrong it has been so far."""
    untried = [
        (odds.village_share(deck, head_count, PARTY), size, deck)
        for deck, size in party_candidates(head_count)
    ]
    tried, errors = [], []
    while untried and len(tried) < MOST_TRIES and not any(miss <= GOOD_ENOUGH for miss, _ in tried):
        aim = 0.5 - (sum(errors) / len(errors) if errors else 0)
        best = min(untried, key=lambda entry: abs(entry[0] - aim) + COST_OF_A_MAKEWEIGHT * entry[1])
        untried.remove(best)
        expected, _, deck = best
        share = measure(deck, head_count)
        print(f"{head_count} players: expected {expected:.1%}, measured {share:.1%}, {deck}", flush=True)
        errors.append(share - expected)
        tried.append((abs(share - 0.5), deck))
    return min(tried, key=lambda entry: entry[0])[1]


def save(**parts: object) -> None:
    tuned = msgspec.to_builtins(tuning.tuning(), str_keys=True) | parts
    sections = (
        f' "{name}": {{\n'
        + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in part.items())
        + "\n }"
        for name, part in tuned.items()
    )
    FILE.write_text("{\n" + ",\n".join(sections) + "\n}\n", "utf-8")
    odds.forget_the_model()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("model", "party"), help="work out this part alone")
    only = parser.parse_args().only
    if only != "party":
        tune_model()
    if only != "model":
        save(party={size: party_deck(size) for size in GAME.sizes})
