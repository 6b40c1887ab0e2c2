"""Cuts a line into sentences and pieces, in plain words that an engine can't mistake for commands.

A voice reads one script, so each piece also names the language of the voice that is to say it.
"""

import re
import textwrap
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

import regex
from anyascii import anyascii

from device.transliteration import BEYOND_ITS_VOICE, OWN_LETTERS, transliterate
from engine.wording.languages import DEFAULT_LANGUAGE

LONGEST_PIECE = 200
# Seconds of silence after each mark.
PAUSES = {".": 0.42, "!": 0.42, "?": 0.48, ":": 0.25, ";": 0.25, ",": 0.16}
WORD_GAP = 0.03
USUAL_PACE = 100

_LATIN = "A-Za-zÀ-ÖØ-öø-ž"
_LETTERS = {**OWN_LETTERS, "latin": _LATIN}
_SCRIPT = re.compile("|".join(f"(?P<{name}>[{letters}]+)" for name, letters in _LETTERS.items()))
# These are spelled in Latin letters.
_FOREIGN = regex.compile(rf"(?V1){BEYOND_ITS_VOICE}|[^\x00-\x7f{''.join(_LETTERS.values())}]+")
# Chinese marks have no space after them, and Spanish ones that open a sentence must not end the one before.
_MARKS = str.maketrans(
    dict(zip("\u3002\uff01\uff1f\uff1a\uff1b\uff0c\u3001", (f"{mark} " for mark in ".!?:;,,"), strict=True))
    | {"…": ". ", "¿": " ", "¡": " ", "·": " "}
)
_DASH = re.compile(r"—+|(?<!\S)\u2013(?!\S)")
# French leaves a space before some marks, and so does a quotation mark that has been taken out.
_SPACE_BEFORE_MARK = re.compile(r" (?=[.,!?;:]+(?: |$))")
# An engine takes a word in capitals for an abbreviation, and spells it out.
_CAPITALS = regex.compile(r"\p{Lu}[\p{Lu}'\u2019]*\p{Lu}(?![\p{Lu}\p{Ll}])")
# Brackets open phoneme codes and markup, and control characters are commands to espeak.
_UNSPOKEN = regex.compile(r"[^\w\u05f3.,!?;:'&%+-]|_")
_LEADING_MARKS = re.compile(r"[\s.,!?;:'-]*")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True, slots=True)
class Words:
    """What is rendered in one go."""

    text: str
    language: str = DEFAULT_LANGUAGE
    # In percent of the configured pace.
    pace: int = USUAL_PACE


@dataclass(frozen=True)
class Phrase:
    """Words, and the silence after them."""

    words: Words
    pause: float


@dataclass(frozen=True)
class Sentence:
    """It sounds best whole, but only its pieces can be rendered before the names in it are known.

    A name in another script cuts a sentence into several of these.
    """

    whole: Phrase
    pieces: tuple[Phrase, ...]


def plain(text: str) -> str:
    text = _DASH.sub(", ", unicodedata.normalize("NFKC", text.translate(_MARKS)))
    text = transliterate(_CAPITALS.sub(lambda word: word[0].capitalize(), text), _FOREIGN)
    return _SPACE_BEFORE_MARK.sub("", " ".join(_UNSPOKEN.sub(" ", text).split()))


def sentences(
    parts: Sequence[str],
    language: str = DEFAULT_LANGUAGE,
    missing: Collection[str] = (),
    paces: Sequence[int] = (),
    pauses: float = 1,
) -> list[Sentence]:
    """`missing` names the languages that there is no voice for. Their names are spelled in Latin letters.

    `paces` has one for each part, and `pauses` stretches the silence at each mark.
    """
    found: list[list[tuple[Words, str]]] = []
    paced = zip(parts, paces or [USUAL_PACE] * len(parts), strict=True)
    fragments = ((*each, pace) for part, pace in paced for each in _fragments([part], language, missing))
    for marks, text, voice, pace in fragments:
        if found and marks:
            piece, said = found[-1][-1]
            found[-1][-1] = piece, said + marks
        if not text:
            continue
        if not found or found[-1][0][0].language != voice or _is_complete(_joined(found[-1])):
            found.append([])
        found[-1].append((Words(text, voice, pace), text))
    return [_sentence(pieces, pauses) for pieces in found]


def pieces(parts: Iterable[str], language: str = DEFAULT_LANGUAGE, pace: int = USUAL_PACE) -> list[Words]:
    """What to render ahead so that any line made of these parts can be stitched."""
    found = (Words(text, voice, pace) for _, text, voice in _fragments(parts, language) if text)
    return list(dict.fromkeys(found))


def _fragments(
    parts: Iterable[str], language: str, missing: Collection[str] = ()
) -> Iterator[tuple[str, str, str]]:
    """Runs of words, each with the marks in front of it, which close the run before, and with its voice."""
    latin_voice = DEFAULT_LANGUAGE if language in OWN_LETTERS else language
    for part in parts:
        for sentence in _SENTENCE_END.split(plain(part)):
            for text, script in _by_script(sentence):
                voice = latin_voice if script == "latin" else script or language
                if voice in missing and voice != language:
                    text, voice = plain(anyascii(text)), latin_voice
                for run in textwrap.wrap(text, LONGEST_PIECE):
                    words = _LEADING_MARKS.sub("", run, count=1)
                    yield "".join(mark for mark in run.removesuffix(words) if mark in PAUSES), words, voice


def _by_script(text: str) -> Iterator[tuple[str, str | None]]:
    """Digits and marks go with the letters before them. A text with no letters has no script."""
    start, script = 0, None
    for letters in _SCRIPT.finditer(text):
        if script and letters.lastgroup != script:
            yield text[start : letters.start()], script
            start = letters.start()
        script = letters.lastgroup
    yield text[start:], script


def _joined(pieces: list[tuple[Words, str]]) -> str:
    return " ".join(said for _, said in pieces)


def _is_complete(said: str) -> bool:
    return said[-1] in ".!?" or len(said) > LONGEST_PIECE * 0.75


def _sentence(pieces: list[tuple[Words, str]], pauses: float) -> Sentence:
    phrases = tuple(Phrase(piece, PAUSES.get(said[-1], WORD_GAP) * pauses) for piece, said in pieces)
    pace = next((piece.pace for piece, _ in pieces if piece.pace != USUAL_PACE), USUAL_PACE)
    return Sentence(Phrase(Words(_joined(pieces), pieces[0][0].language, pace), phrases[-1].pause), phrases)
