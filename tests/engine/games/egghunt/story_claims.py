"""What each variant of the closing story, the scores and the awards claims."""

from tests.engine.games.claims import all_of, most
from tests.engine.games.egghunt.what_happened import (
    deaths,
    deaths_shrugged_off,
    journeys,
    nights,
    owned,
    rescues,
    score,
    settlements,
)


def dealt(match, egg):
    return next(each.player for each in journeys(match, "dealt") if each.of == egg)


def thefts(match):
    return [(each.player, each.target, each.egg) for each in match.recap("stole")]


def killings(match, *causes):
    return [(each.killer, each.player) for each in match.recap(*(f"died.{cause}" for cause in causes))]


def saved(match, said):
    return any(night.player == said.target and said.player in night.healers for night in rescues(match))


def saved_alone(match, said):
    return any((night.player, night.healers) == (said.target, [said.player]) for night in rescues(match))


def foiled(match, said):
    return any(n.player == said.target and said.player in n.foiled and n.lived for n in nights(match))


def bounces(match, said):
    own = (night for night in nights(match) if night.player == said.target)
    return [night for night in own if said.player in night.attackers and night.is_tough and night.lived]


def mimicked(match, said):
    posed = [(each.player, each.target, each.egg) for each in journeys(match, "posed")]
    return (said.player, said.target, said.egg) in set(posed) & set(thefts(match))


def survivors(match, said):
    return said.count == len(match.state.players) - len(deaths(match)) > 0


def gold_owners(match):
    return [p for p in match.state.players if any(egg.kind == "golden" for egg in owned(match, p))]


def has_the_gold(match, said):
    return gold_owners(match) == [said.player]


def living(match):
    dead = {each.player for each in deaths(match)}
    return [player for player in match.state.players if player not in dead]


def rounds_without_a_death(match):
    return match.state.round - max((each.round for each in deaths(match)), default=0)


def scores(match):
    return sorted({score(match, player) for player in match.state.stayers()})


def have_those_points(match, said):
    return said.players == tuple(p for p in match.state.stayers() if score(match, p) == said.points)


def have_the_most(match, said):
    return have_those_points(match, said) and said.points == scores(match)[-1]


def quiet_nights(match, said):
    """Whether each night so far was without a death, the latest first."""
    dawns = reversed(settlements(match, "night"))
    return [not match.recap("died.attack", "died.blast", events=events) for _, _, events in dawns]


def votes_at_dusk(match):
    return match.recap("votes", events=settlements(match, "day")[-1][2])


def nobody_was_voted_out(match, said):
    return not match.recap("died.lynch", events=settlements(match, "day")[-1][2])


def trades(match, player):
    return sum(player in (each.player, each.target) for each in match.recap("traded.swap", "traded.give"))


STORY_CLAIMS = {
    "say.story.opening": {
        "It all began|was dealt|first morning|Luck gave": lambda m, s: (
            (s.golden, s.possessed) == (dealt(m, "golden"), dealt(m, "possessed"))
        )
    },
    "say.story.saved": {
        "would have (died|gone out), but for": saved_alone,
        "saved the life|the rescue|nick of time|sent it away": saved,
    },
    "say.story.golden_stolen": {
        "made off with|gold robbery|lifted the gold|relieved": lambda m, s: (
            (s.player, s.target, "golden") in thefts(m)
        )
    },
    "say.story.poisoned": {
        "poison that killed|slipped something|last meal|never recovered|yawns|lullaby|to bed": lambda m, s: (
            (s.player, s.target) in killings(m, "poison")
        )
    },
    "say.story.mimicked": {"left a fake|was fooled|swindled|a forgery": mimicked},
    "say.story.defused": {
        "defused it|into points|ticking stopped|never went off": lambda m, s: (
            [(each.name, each.player) for each in journeys(m, "defused", "exploded")]
            == [("defused", s.player)]
        )
    },
    "say.story.foiled": {"never got there|slept through|came to nothing|was luckier": foiled},
    "say.story.too_tough": {
        "bounced off|does not crack|never felt it": bounces,
        "was all that kept": lambda m, s: any(not night.healers for night in bounces(m, s)),
    },
    "say.story.stolen": {
        "is wondering about|light fingers": lambda m, s: (s.player, s.target, s.egg) in thefts(m),
        "The first theft|started the stealing": lambda m, s: thefts(m)[0] == (s.player, s.target, s.egg),
    },
    "say.story.killer": {
        "thing in the night|midnight (end|trip)|after dark|came knocking": lambda m, s: (
            s.players == tuple(victim for killer, victim in killings(m, "attack") if killer == s.player)
        )
    },
    "say.story.survivors": {
        "I count": survivors,
        "No night attack|(killed|carried off) nobody|no murder by night": all_of(
            survivors, lambda m, s: not killings(m, "attack")
        ),
    },
    "say.story.length": {
        "took|settled within|ran for|fitted into": lambda m, s: s.count == m.state.round > 0
    },
    "say.story.golden_in_pieces": {
        "in pieces|it shattered|Only fragments|Greed broke": lambda m, s: (
            journeys(m, "shattered") and not gold_owners(m)
        )
    },
    "say.story.golden_at_home": {
        "where it began|first owner|started with|as on day one": all_of(
            has_the_gold, lambda m, s: dealt(m, "golden") == s.player
        )
    },
    "say.story.golden_moved": {
        "last home|At the finish|Who has the treasure": has_the_gold,
        "has wandered": all_of(has_the_gold, lambda m, s: dealt(m, "golden") != s.player),
    },
    "say.end.survivor": {
        "left standing|last one in|walks out alone|points that win": lambda m, s: living(m) == [s.player]
    },
    "say.end.nobody": {
        "Nobody is left|every hunter is gone|last of you|no survivors": lambda m, s: not living(m)
    },
    "say.end.duel": {
        "both of you|Two hunters|nobody out|both held on": lambda m, s: (
            len(living(m)) == 2 and rounds_without_a_death(m) > 0
        )
    },
    "say.end.stalled": {
        "Three rounds|Peace has|three quiet|for so long": lambda m, s: rounds_without_a_death(m) == 3
    },
    "say.last_chance": {
        "for two rounds|One more round|this is the last round|Two rounds": lambda m, s: (
            rounds_without_a_death(m) == 3 and m.state.stage == "day"
        )
    },
    "say.last_place": {
        "[Ll]ast place|at the bottom|Last of all": all_of(
            have_those_points, lambda m, s: s.points == scores(m)[0]
        )
    },
    "say.score": {
        "With|Next|Then|Richer|Climbing|haul|I count|Better|Up a step|s} for|finished|earned": all_of(
            have_those_points, lambda m, s: scores(m)[0] < s.points < scores(m)[-1]
        )
    },
    "say.win": {
        "the winner|winning collection|our champion|very top": all_of(
            have_the_most, lambda m, s: len(s.players) == 1
        )
    },
    "say.shared_win": {
        "a tie|is shared|Our champions|together": all_of(have_the_most, lambda m, s: len(s.players) > 1)
    },
    "say.nobody_died": {
        "through the night|[Nn]obody died|took none|as at bedtime|been emptied|no casualties|survived it": (
            lambda m, s: quiet_nights(m, s)[0]
        )
    },
    "say.second_quiet_night": {
        "two nights|Again|second peaceful|Once more": lambda m, s: quiet_nights(m, s)[:2] == [True, True]
    },
    "say.no_verdict": {
        "nobody is voted out|no majority|settle on a name|No hammer": nobody_was_voted_out,
        r"Some voted|fall short\.": all_of(nobody_was_voted_out, lambda m, s: votes_at_dusk(m)),
    },
    "say.no_votes": {r"single vote|No votes|gathers dust\.|is pointing\.": lambda m, s: not votes_at_dusk(m)},
    "award.hammer.reason": {
        "deciding vote": most(lambda m, p: sum(killer == p for killer, _ in killings(m, "lynch")))
    },
    "award.menace.reason": {
        "in secret": most(lambda m, p: sum(killer == p for killer, _ in killings(m, "attack", "poison")))
    },
    "award.light_fingers.reason": {"Stole": most(lambda m, p: sum(theft[0] == p for theft in thefts(m)))},
    "award.open_basket.reason": {"to thieves": most(lambda m, p: sum(theft[1] == p for theft in thefts(m)))},
    "award.good_egg.reason": {"Saved": most(lambda m, p: sum(night.healers[0] == p for night in rescues(m)))},
    "award.tough_shell.reason": {"Shrugged off death|not crack": most(deaths_shrugged_off)},
    "award.merchant.reason": {"Made": most(trades)},
}
