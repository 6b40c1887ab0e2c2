"""The odds under the `random` policy, worked out from the rules with none of the engine's code."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod


@cache
def werewolf(wolves, others, doctor):
    """The village's chance as night falls. `others` counts the doctor, if `doctor`."""
    saved = Fraction(doctor, wolves + others)
    doctor_dies = Fraction(doctor, others)
    after_a_death = (1 - doctor_dies) * _day(wolves, others - 1, doctor)
    if doctor:
        after_a_death += doctor_dies * _day(wolves, others - 1, False)
    return (1 - saved) * after_a_death + (saved and saved * _day(wolves, others, doctor))


def _day(wolves, others, doctor):
    if wolves >= others:
        return 0
    verdicts = [(wolves, (wolves - 1, others, doctor)), (others - doctor, (wolves, others - 1, doctor))]
    if doctor:
        verdicts.append((1, (wolves, others - 1, False)))
    return sum(Fraction(ways, wolves + others) * _dusk(*after) for ways, after in verdicts)


def _dusk(wolves, others, doctor):
    if not wolves:
        return 1
    return 0 if wolves >= others else werewolf(wolves, others, doctor)


# A table is each player's standing and tokens, the thief first.
SUSPECT, CLEARED, OUT = range(3)
# Holding more is too rare to show in the second decimal place.
MOST_TOKENS = 3


def at_night(head_count):
    """The village's chance and the mean number of rounds, by following every branch of every round."""
    tables = {((SUSPECT, 0), *[(SUSPECT, 1)] * (head_count - 1)): 1.0}
    village = rounds = 0.0
    while (undecided := sum(tables.values())) > 1e-4:
        rounds += undecided
        tables = _spread(tables, _vote)
        village += tables.pop("caught", 0)
        tables = _spread(_spread(tables, _help), _theft)
    return village, rounds


def _spread(tables, step):
    after = Counter()
    for table, chance in tables.items():
        for outcome, share in step(table).items():
            after[outcome] += chance * share
    return after


def _with(table, seat, standing):
    thief, *villagers = ((standing if at == seat else was, tokens) for at, (was, tokens) in enumerate(table))
    return (thief, *sorted(villagers))


def _targets(standings, voter):
    suspects = [seat for seat, standing in enumerate(standings) if standing == SUSPECT and seat != voter]
    return suspects if standings[voter] != OUT else []


@cache
def _vote(table):
    standings = tuple(standing for standing, _ in table)
    turns = [
        list(_token_turns(tokens)) if _targets(standings, seat) else [(0, tokens, 1)]
        for seat, (_, tokens) in enumerate(table)
    ]
    outcomes = Counter()
    for turn in product(*turns):
        weights, tokens, shares = zip(*turn, strict=True)
        after = tuple(zip(standings, tokens, strict=True))
        for out, share in _verdicts(standings, weights).items():
            outcomes["caught" if out == 0 else _with(after, out, OUT)] += share * prod(shares)
    return outcomes


def _token_turns(tokens):
    """The weight of the vote, the tokens held afterwards, and the chance."""
    spending = [0, 1] if tokens else [0]
    for spent, (gained, share) in product(spending, [(0, 4 / 5), (1, 1 / 5)]):
        yield 1 + spent, min(MOST_TOKENS, tokens - spent + gained), share / len(spending)


@cache
def _verdicts(standings, weights):
    voters = [seat for seat, weight in enumerate(weights) if weight]
    ballots = list(product(*(_targets(standings, voter) for voter in voters)))
    verdicts = Counter()
    for targets in ballots:
        totals = Counter(t for voter, t in zip(voters, targets, strict=True) for _ in range(weights[voter]))
        for spared in totals:
            left = totals - Counter([spared])
            top = [seat for seat in left if left[seat] == max(left.values())]
            verdicts[top[0] if len(top) == 1 else None] += 1 / len(ballots) / len(totals)
    return verdicts


def _one_in_three(table, seats, standing):
    """Drops the branches in which the thief has won."""
    outcomes = Counter({table: 2 / 3 if seats else 1})
    for seat in seats:
        outcomes[_with(table, seat, standing)] += 1 / 3 / len(seats)
    return {after: share for after, share in outcomes.items() if sum(s != OUT for s, _ in after) > 2}


@cache
def _help(table):
    return _one_in_three(
        table, [seat for seat, (standing, _) in enumerate(table) if standing == OUT], CLEARED
    )


@cache
def _theft(table):
    return _one_in_three(table, [seat for seat in range(1, len(table)) if table[seat][0] != OUT], OUT)
