"""How each mood is said. All of it follows from the line's key and the public sky, and so tells no secret."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import sounds
from device.audio import phrasing
from device.audio.phrasing import USUAL_PACE, Sentence, Words
from engine.views.models.speaker import Utterance, Version
from engine.wording.tags import Mood

# Seconds that a reveal holds back its name, on top of any pause that the text has there.
BREATH = 0.7


@dataclass(frozen=True)
class Delivery:
    # In percent of the configured pace. It is rendered into the clips, so a change outdates every pack.
    pace: int
    # Never above zero, since the mixer has no room for more.
    decibels: float
    # What the pauses at marks are multiplied by.
    pauses: float


DELIVERIES = {
    Mood.WARM: Delivery(USUAL_PACE, -1.5, 1.0),
    Mood.HUSHED: Delivery(106, -5.0, 1.1),
    Mood.GRAVE: Delivery(88, -3.0, 1.6),
    Mood.BRISK: Delivery(114, -1.0, 0.7),
    Mood.BRIGHT: Delivery(110, 0.0, 0.85),
    Mood.REVEAL: Delivery(92, -1.5, 1.3),
}


def sentences(line: Version, missing: Collection[str] = ()) -> list[Sentence]:
    """Names and other values keep the usual pace, so that one clip of each serves every mood."""
    delivery = DELIVERIES[line.mood]
    paces = [USUAL_PACE if place in line.values else delivery.pace for place in range(len(line.parts))]
    before, after = (
        phrasing.sentences(line.parts[run], line.language, missing, paces[run], delivery.pauses)
        for run in (slice(line.breath or 0), slice(line.breath or 0, None))
    )
    return [*before[:-1], *map(_with_a_breath, before[-1:]), *after]


def pieces(line: Version) -> list[Words]:
    """What to render ahead, for parts of the script that are all said in this mood."""
    return phrasing.pieces(line.parts, line.language, DELIVERIES[line.mood].pace)


def gain(utterance: Utterance) -> float:
    """At night nothing is louder than a hush."""
    moods = (utterance.mood, Mood.HUSHED) if utterance.at_night else (utterance.mood,)
    return 10 ** (min(DELIVERIES[mood].decibels for mood in moods) / 20)


def lead(utterance: Utterance) -> float:
    """Seconds before the first word: for the cue to be heard, or as the breath before an opening name."""
    return max(sounds.LEAD[utterance.cue] if utterance.cue else 0, BREATH if utterance.breath == 0 else 0)


def _with_a_breath(sentence: Sentence) -> Sentence:
    *others, last = sentence.pieces
    pause = last.pause + BREATH
    return Sentence(replace(sentence.whole, pause=pause), (*others, replace(last, pause=pause)))
