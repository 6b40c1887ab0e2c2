"""Every line of the closing story, every award and every hint is true when it is given."""

import os
from collections import Counter
from itertools import cycle, product

import pytest

from engine.games import GAMES
from engine.rules import play
from engine.rules.game import Move
from tests.engine.games.claims import Audit, Match, all_of, most

GAMES_PLAYED = 192 * int(os.environ.get("DUSKBOX_BATCHES", "1"))
SCOPE = (
    r"say\.(story\.|the_thief|last_three|second_quiet|tied_again)|award\..*reason|hint\.|picked\.|token\.held"
)


def ballots(match, **wanted):
    counted = match.recap("voted", "voted_twice")
    return [each for each in counted if all(getattr(each, key) == value for key, value in wanted.items())]


def weight(some):
    return sum(1 + (each.name == "voted_twice") for each in some)


def accusers(match, number):
    return tuple(each.player for each in ballots(match, round=number, target=match.state.thief))


def rounds_out(match, player):
    return [each.round for each in match.recap("voted_out") if each.player == player]


def victims(match):
    return tuple(dict.fromkeys(each.target for each in match.recap("robbed")))


def police_saved_the_thief(match, said):
    totals, thief = Counter(), match.state.thief
    for each in ballots(match, round=said.round):
        totals[each.target] += weight([each])
    spared = [each.player for each in match.recap("police") if each.round == said.round]
    led = totals.pop(thief, 0) > max(totals.values(), default=0)
    return led and spared == [thief] and said.round not in rounds_out(match, thief)


def were_right_in_vain(match, said):
    return said.players == accusers(match, said.round) and said.round not in rounds_out(
        match, match.state.thief
    )


def drew_no_vote(match, said):
    return not ballots(match, target=match.state.thief)


def was_jailed_innocent(match, said):
    return said.player != match.state.thief and rounds_out(match, said.player)


def thief_helped(match, said):
    own = ballots(match, player=match.state.thief, target=said.player)
    return any(each.round in rounds_out(match, said.player) for each in own)


def was_tried_and_missed(match, said):
    return any(each.target == said.player for each in match.recap("missed"))


def last_voted_wrongly(match, said):
    last = {each.player: each.target for each in ballots(match, round=match.state.round)}
    return all(match.state.thief not in (player, last[player]) for player in said.players)


def never_saw_through(match, said):
    right = (
        each for each in match.recap("voted", "voted_twice", "suspected") if each.target == match.state.thief
    )
    return not any(each.player in said.players for each in right)


def caught(match, said):
    state = match.state
    is_out = rounds_out(match, state.thief) == [state.round]
    return is_out and said.player == state.thief and said.players == accusers(match, state.round)


def two_quiet_nights(match, said):
    number, thefts = match.state.round, {each.round for each in match.recap("robbed")}
    return number > 1 and said.die < 5 and number - 1 not in thefts and (number == 2 or number - 2 in thefts)


def rounds_unmasked(match, player):
    has_won = match.state.ending.headline.key == "at-night.wins.thief"
    return match.state.round if has_won and player == match.state.thief else 0


def tokens(match, said):
    """Reckoned from the player's own notes. One that was spent on a void ballot is back at the count."""
    notes = [(event.line.key.rpartition(".")[2], event.round) for event in match.journal.notes[said.me]]
    counted = {each.round for each in ballots(match, player=said.me)}
    settled = {each.round for each in match.recap("tied", "voted_out")}
    spent = sum(name == "voted_twice" and (n in counted or n not in settled) for name, n in notes)
    return said.count == (said.me != match.state.thief) + sum(name == "token" for name, _ in notes) - spent


def phase(match):
    return play.phase_of(match.game, match.state)


def nobody_is_asked(match, said):
    return not any(play.prompts_for(match.game, match.state, player) for player in match.state.players)


CLAIMS = {
    "say.story.length": {
        "really happened, in|The case took|the truth comes out|a tale of": lambda m, s: (
            s.count == m.state.round > 0
        )
    },
    "say.story.police_blunder": {
        "you had the thief|about to lose|kept the thief free|would all have ended": police_saved_the_thief
    },
    "say.story.ignored": {
        "it was not enough|If only you had followed|a fright": were_right_in_vain,
        "The first to be right": all_of(
            were_right_in_vain, lambda m, s: not any(accusers(m, number) for number in range(s.round))
        ),
    },
    "say.story.never_suspected": {
        "ever counted against|never came up in a count|no vote that counted": drew_no_vote,
        "Every ballot that we counted": all_of(drew_no_vote, lambda m, s: ballots(m)),
    },
    "say.story.robbed": {
        "made off with|at the expense of|paid for leaving|came from under": lambda m, s: (
            s.players == victims(m)
        )
    },
    "say.story.framed": {
        "helped to vote out|was the thief's|and it worked|was framed": all_of(
            was_jailed_innocent, thief_helped
        )
    },
    "say.story.jailed": {
        "no help from the thief|own idea|did not even vote for|no hand in it": all_of(
            was_jailed_innocent, lambda m, s: not ballots(m, player=m.state.thief, target=s.player)
        )
    },
    "say.story.missed": {
        "tried the door|left with nothing|attempted robbery": was_tried_and_missed,
        "saved the gold": all_of(was_tried_and_missed, lambda m, s: s.player not in victims(m)),
    },
    "say.story.no_loot": {
        "not one of you was robbed|as empty as it began|no purse was taken|still has its gold": lambda m, s: (
            not victims(m)
        )
    },
    "say.story.first_vote": {
        "began by casting|the first whom|opened with a ballot|At the start": lambda m, s: ballots(
            m, round=1, player=m.state.thief, target=s.player
        )
    },
    "say.story.fooled": {
        "To the very end|still had|even in the final count|finished by accusing": all_of(
            last_voted_wrongly, never_saw_through
        )
    },
    "say.story.caught": {"brought to justice|behind bars|if not for|to unmask": caught},
    "say.the_thief": {
        "The thief was|All along|Take a bow|belonged to": lambda m, s: s.player == m.state.thief
    },
    "say.last_three": {"[Tt]hree": lambda m, s: len(m.state.alive) == 3 and m.state.thief in m.state.alive},
    "say.second_quiet_night": {
        "Two quiet|No theft again|twice running|Another|second|Again, ": two_quiet_nights
    },
    "say.tied_again": {
        "Again|Another|Still|Once more": lambda m, s: (
            {m.state.round - 1, m.state.round} <= {each.round for each in m.recap("tied")}
        )
    },
    "award.detective.reason": {
        "cast against the thief": most(lambda m, p: weight(ballots(m, player=p, target=m.state.thief)))
    },
    "award.light_fingers.reason": {
        "stolen": most(lambda m, p: sum(each.player == p for each in m.recap("robbed")))
    },
    "award.poker_face.reason": {"as the thief, and never caught": most(rounds_unmasked)},
    "award.scapegoat.reason": {
        "Innocent, and still drew": most(lambda m, p: weight(ballots(m, target=p)) * (p != m.state.thief))
    },
    "award.comeback.reason": {
        "Brought back": most(lambda m, p: sum(each.player == p for each in m.recap("helped")))
    },
    "hint.day": {"The vote comes next": lambda m, s: phase(m).name == "day" and phase(m).next},
    "hint.vote": {
        "Nothing more to do": lambda m, s: (
            phase(m).name == "vote" and not play.prompts_for(m.game, m.state, s.me)
        )
    },
    "hint.listen": {"Listen to the narrator": all_of(nobody_is_asked, lambda m, s: not phase(m).secret)},
    "hint.eyes_shut": {"Close your eyes": lambda m, s: phase(m).secret},
    "picked.player": {"Tonight you picked": lambda m, s: m.state.picks[s.me] == s.target},
    "picked.nobody": {"picked nobody": lambda m, s: m.state.picks[s.me] == "pass"},
    "token.held": {"You hold": tokens},
}


def anything(view, rng):
    """Unlike the bots, it passes, and taps the token button without a token."""
    prompt = rng.choice(view.prompts)
    return None if prompt.chosen else Move(prompt.key, rng.choice(prompt.choices).id)


def test_every_variant_of_every_line_has_a_check():
    audit = Audit("at-night", SCOPE, CLAIMS)
    assert (audit.unchecked(), audit.unused()) == ([], [])


@pytest.mark.slow
def test_everything_said_is_true_and_everything_is_said():
    audit, policies = Audit("at-night", SCOPE, CLAIMS), (*GAMES["at-night"].policies.values(), anything)
    kinds = product(("narrated", "quick"), (False, True), policies, (0, 0.02), range(3, 11))
    for seed, (night, clues, policy, leaving, size) in zip(range(GAMES_PLAYED), cycle(kinds)):
        audit.follow(Match("at-night", seed, size, night=night, clues=clues), policy, leaving)
    assert sorted(audit.keys - audit.seen) == []


def test_a_game_that_is_ended_early_honours_no_thief_for_getting_away():
    match = Match("at-night", 0, 5)
    match.do(play.Advance())
    match.do(play.EndEarly())
    assert match.game.awards(match.state, match.journal.recap) == ()
