"""For how long two games are twins, and to whom. This is judged by the rules, and never by a view."""

import math
from itertools import zip_longest

from msgspec.structs import replace

from engine.rules import play
from tests.engine.conformance.knowledge import Everything


def first_difference(first, second):
    """Of two lists of a time and a value: the earlier time at which they part, and what each has there."""
    for one, other in zip_longest(first, second, fillvalue=(math.inf, "nothing more")):
        if one != other:
            return min(one[0], other[0]), one, other
    return math.inf, None, None


def changes_only(entries):
    last = Everything()
    for time, value in entries:
        if value != last:
            last = value
            yield time, value


def _steps(moments):
    return [(moment.time, step) for moment in moments for step in moment.steps]


def _opening(moments):
    return [(moment.time, moment.state) for moment in moments if moment.state][:1]


def _public_facts(knowledge, moments):
    """A secret answer adds nothing here, whatever it did to the state, unless the rules say that it may."""
    standing = [(time, knowledge.outcomes(state)) for time, state in _opening(moments)]
    news = []
    for time, step in _steps(moments):
        if step.kind and knowledge.is_open(step.kind):
            news.append((time, (step.kind, replace(step.command, prompt=""))))
        elif knowledge.closes(step):
            news.append((time, "everyone has answered"))
        elif isinstance(step.command, play.Answer) and not knowledge.acts_at_once(step):
            continue
        standing.append((time, Everything() if step.after.ending else knowledge.outcomes(step.after)))
        if announced := knowledge.announced(step):
            news.append((time, announced))
    claims = [(m.time, reason) for m in moments for reason in m.reasons if knowledge.is_claim(reason)]
    return list(changes_only(standing)), news, claims


def _private_facts(knowledge, moments, seat):
    steps = _steps(moments)
    states = _opening(moments) + [(time, step.after) for time, step in steps]
    standing = changes_only((time, knowledge.knows(state, seat)) for time, state in states)
    return list(standing), [(time, told) for time, step in steps if (told := knowledge.told(step, seat))]


def _parting(first, second):
    return min(first_difference(one, other)[0] for one, other in zip(first, second, strict=True))


def twins_to_all_until(knowledge, twins):
    return _parting(_public_facts(knowledge, twins.first), _public_facts(knowledge, twins.second))


def twins_to_seat_until(knowledge, twins, seat):
    if seat in twins.insiders:
        return -math.inf
    return _parting(
        _private_facts(knowledge, twins.first, seat), _private_facts(knowledge, twins.second, seat)
    )
