"""Cuts a line into sentences and pieces, in plain words that an engine can't mistake for commands."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import regex

from device.transliteration import transliterate

LONGEST_PIECE = 200
# Seconds of silence after each mark.
PAUSES = {".": 0.42, "!": 0.42, "?": 0.48, ":": 0.25, ";": 0.25, ",": 0.16}
WORD_GAP = 0.03

_FOREIGN = regex.compile(r"[^\x00-\x7fÀ-ÖØ-öø-ž]+")
# An engine takes a word in capitals for an abbreviation, and spells it out.
_CAPITALS = regex.compile(r"\p{Lu}[\p{Lu}'\u2019]*\p{Lu}(?!\p{L})")
# Brackets open phoneme codes and markup, and control characters are commands to espeak.
_UNSPOKEN = re.compile(r"[^\w.,!?;:'&%+-]|_")
_LEADING_MARKS = re.compile(r"[\s.,!?;:'-]*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Phrase:
    """Words that are rendered in one go, and the silence after them."""

    text: str
    pause: float


@dataclass(frozen=True)
class Sentence:
    """It sounds best whole, but only its pieces can be rendered before the names in it are known."""

    whole: Phrase
    pieces: tuple[Phrase, ...]


def plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("—", ", ")
    text = transliterate(_CAPITALS.sub(lambda word: word[0].capitalize(), text), _FOREIGN)
    return " ".join(_UNSPOKEN.sub(" ", text).split())


def sentences(parts: Iterable[str]) -> list[Sentence]:
    found: list[list[tuple[str, str]]] = []
    for marks, words in _fragments(parts):
        if found and marks:
            piece, said = found[-1][-1]
            found[-1][-1] = piece, said + marks
        if not words:
            continue
        if not found or _is_complete(" ".join(said for _, said in found[-1])):
            found.append([])
        found[-1].append((words, words))
    return [_sentence(pieces) for pieces in found]


def pieces(parts: Iterable[str]) -> list[str]:
    """What to render ahead so that any line made of these parts can be stitched."""
    return list(dict.fromkeys(words for _, words in _fragments(parts) if words))


def _fragments(parts: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Runs of words, each with the marks in front of it, which close the run before."""
    for part in parts:
        for sentence in _SENTENCE_END.split(plain(part)):
            for run in textwrap.wrap(sentence, LONGEST_PIECE):
                words = _LEADING_MARKS.sub("", run, count=1)
                yield "".join(mark for mark in run.removesuffix(words) if mark in PAUSES), words


def _is_complete(said: str) -> bool:
    return said[-1] in ".!?" or len(said) > LONGEST_PIECE * 0.75


def _sentence(pieces: list[tuple[str, str]]) -> Sentence:
    phrases = tuple(Phrase(piece, PAUSES.get(said[-1], WORD_GAP)) for piece, said in pieces)
    return Sentence(Phrase(" ".join(said for _, said in pieces), phrases[-1].pause), phrases)
