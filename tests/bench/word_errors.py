"""Transcribes the narrator's lines with Whisper, and counts the words that it gets wrong.

In Chinese it counts characters. `make bench ARGS="--only words"` installs what this needs, and runs it:

    build/word-errors/venv/bin/python -m tests.bench.word_errors build/word-errors

Speech and transcripts are kept in that folder, so a second run hears only the lines that changed.
"""

import hashlib
import json
import re
from contextlib import closing
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import click
import cn2an
import jiwer
import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from num2words import num2words
from opencc import OpenCC
from transformers.models.whisper.english_normalizer import BasicTextNormalizer, EnglishTextNormalizer

from device.audio import clips, direction
from device.audio.cache import SpeechCache
from device.audio.renderer import Take
from device.audio.voice import assemble
from device.audio.voices import choice, table
from device.audio.voices.process import VoiceProcess
from device.config import Voice
from engine.views.models.speaker import Version
from engine.wording.catalogue import mood_of
from engine.wording.languages import LANGUAGES
from engine.wording.script import Speech, spoken_samples
from engine.wording.translator import translator
from tests.bench.figure import Figure
from tests.real_voices import DATA_DIR

WHISPER = "openai/whisper-small"
WHISPER_RATE = 16_000
# Whisper takes as long over one word as over 30 seconds, so unrelated lines share a hearing.
HEARING_SECONDS = 29
GAP_SECONDS = 0.7
# For the best voice that can be had here, whole and stitched.
TARGETS = {"en": 0.03, "es": 0.06, "zh": 0.08, "de": 0.10, "ru": 0.10, "fr": 0.15}
# So many lines a language.
LINES, SEED = 48, "words"
# A name in another script would be said by another language's voice.
SAMPLE_NAMES = ("Alice", "Robert", "Maria", "Daniel")
NAMES = {"ru": ("Алиса", "Роберт", "Мария", "Даниил"), "zh": ("李明", "王伟", "张三", "小红")}

in_english, in_any_language, simplified = (
    EnglishTextNormalizer({}),
    BasicTextNormalizer(),
    OpenCC("t2s").convert,
)


def normalise(text, language):
    """Case, marks and the way that a number is written make no difference. A Chinese character is a word."""
    if language == "en":
        return in_english(text)
    spell = cn2an.an2cn if language == "zh" else partial(num2words, lang=language)
    text = in_any_language(re.sub(r"[0-9]{1,9}", lambda digits: spell(int(digits[0])), text))
    return " ".join("".join(simplified(text).split()) if language == "zh" else text.replace("ё", "е").split())


@cache
def whisper(folder):
    model = folder / WHISPER.replace("/", "-")
    if not model.exists():
        TransformersConverter(WHISPER, copy_files=["tokenizer.json"]).convert(str(model), quantization="int8")
    return WhisperModel(str(model), compute_type="int8", cpu_threads=1)


def render(voice, lines, folder, *, stitched):
    """Each line in its mood. Stitched is how a slow box says it: only pieces could be rendered ahead."""
    store = SpeechCache(folder)

    def clip_of(process, available, words):
        if stitched and words not in available:
            return None
        speaker = (
            voice
            if words.language == voice.language
            else choice.choose(words.language, Voice(), DATA_DIR).plain
        )
        take = Take.of(words, speaker, Voice().words_per_minute)
        if not store.has(*take.key):
            store.put(*take.key, process.render(*take))
        return store.get(*take.key)

    def speech(process, line):
        mood = mood_of(line.key)
        sentences = direction.sentences(
            Version(voice.language, line.parts, "", mood, line.values, line.breath)
        )
        pieces = {piece.words for sentence in sentences for piece in sentence.pieces}
        samples = np.frombuffer(assemble(sentences, partial(clip_of, process, pieces)), np.int16)
        return (samples * 10 ** (direction.DELIVERIES[mood].decibels / 20)).astype(np.int16).tobytes()

    with closing(VoiceProcess(DATA_DIR)) as process:
        return [speech(process, line) for line in lines]


def transcribe(speech, language, folder):
    samples = np.frombuffer(speech, np.int16) / 32768
    size = len(samples) * WHISPER_RATE // clips.RATE
    audio = np.fft.irfft(np.fft.rfft(samples), size) * size / len(samples)
    segments, _ = whisper(folder).transcribe(
        audio.astype(np.float32), language=language, beam_size=1, temperature=0, without_timestamps=True
    )
    return normalise(" ".join(segment.text for segment in segments), language)


def share_out(texts, transcript):
    """Gives each line the words of the transcript that align with it."""
    owners = [line for line, text in enumerate(texts) for _ in text.split()]
    heard = [[] for _ in texts]
    words = transcript.split()
    for run in jiwer.process_words(" ".join(texts), transcript).alignments[0]:
        for offset, word in enumerate(words[run.hyp_start_idx : run.hyp_end_idx]):
            place = run.ref_start_idx - 1 if run.type == "insert" else run.ref_start_idx + offset
            heard[owners[max(0, place)]].append(word)
    return [" ".join(line) for line in heard]


def hearings(waiting):
    batch, seconds = [], 0
    # Sorting by digest shuffles, so that a line gets no help from its own variants.
    for digest, (text, speech) in sorted(waiting.items()):
        length = clips.seconds(speech) + GAP_SECONDS
        if batch and seconds + length > HEARING_SECONDS:
            yield batch
            batch, seconds = [], 0
        batch.append((digest, text, speech))
        seconds += length
    if batch:
        yield batch


def hear(texts, speeches, language, folder):
    file = folder / "transcripts.json"
    heard = json.loads(file.read_text()) if file.exists() else {}
    digests = [hashlib.sha256(speech).hexdigest() for speech in speeches]
    lines = zip(digests, texts, speeches, strict=True)
    for batch in hearings({digest: (text, speech) for digest, text, speech in lines if digest not in heard}):
        keys, said, audio = zip(*batch, strict=True)
        transcript = transcribe(clips.stitch((speech, GAP_SECONDS) for speech in audio), language, folder)
        heard.update(zip(keys, share_out(said, transcript), strict=True))
        file.write_text(json.dumps(heard))
    return [heard[digest] for digest in digests]


def sample(language, count):
    """The same lines in every language, as far as the translations have the same variants."""
    names = dict(zip(SAMPLE_NAMES, NAMES.get(language, SAMPLE_NAMES), strict=True))
    lines = list(spoken_samples(translator(language)))
    places = {
        line: f"{line.key} {place}"
        for _, alike in groupby(lines, attrgetter("key"))
        for place, line in enumerate(alike)
    }
    chosen = sorted(places, key=lambda line: hashlib.sha256(f"{SEED} {places[line]}".encode()).digest())[
        : count or None
    ]
    return [
        Speech(
            line.key,
            re.sub("|".join(names), lambda found: names[found[0]], line.text),
            tuple(names.get(part, part) for part in line.parts),
            line.values,
            line.breath,
        )
        for line in chosen
    ]


def contenders(language):
    """The first voice of each natural engine that can run here, or else the clearest plain one."""
    runnable = [voice for voice in table.voices_of(language) if choice.can_run(voice, DATA_DIR)]
    firsts = {voice.engine: voice for voice in reversed(runnable) if voice.is_natural}
    return list(firsts.values()) or runnable[:1]


def measure(voice, count, folder, mistakes):
    """Its share of errors, in the worse of the two ways in which the box may say a line."""
    language, lines = voice.language, sample(voice.language, count)
    texts = [normalise(line.text, language) for line in lines]
    size = f"{sum(len(text.split()) for text in texts)} {'characters' if language == 'zh' else 'words'}"
    errors = []
    for way in ("whole", "stitched") if voice.is_natural else ("whole",):
        heard = hear(texts, render(voice, lines, folder, stitched=way == "stitched"), language, folder)
        errors.append(jiwer.wer(texts, heard))
        click.echo(Figure(f"{language}, {voice.id}, {way}", f"{errors[-1]:.1%} errors in {size}"))
        for line, text, transcript in zip(lines, texts, heard, strict=True):
            if mistakes and text != transcript:
                click.echo(f"  {line.key}: {line.text} -> {transcript}")
    return max(errors)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--voice", "names", multiple=True, help="Measure only this one, such as pico/fr-FR, against no target."
)
@click.option(
    "--language", "languages", type=click.Choice(list(LANGUAGES)), multiple=True, default=list(LANGUAGES)
)
@click.option(
    "--lines", "count", default=LINES, help="How many lines to hear in each language, or 0 for all."
)
@click.option("--mistakes", is_flag=True, help="List the lines that were misheard.")
def main(folder, names, languages, count, mistakes):
    for name in names:
        measure(table.named(name) or table.piper(name), count, folder, mistakes)
    missed = []
    for language in () if names else languages:
        errors = {voice.id: measure(voice, count, folder, mistakes) for voice in contenders(language)}
        best, target = min(errors, key=errors.get), TARGETS[language]
        met = errors[best] <= target
        click.echo(Figure(f"{language}, at best", f"{errors[best]:.1%} errors", best, f"{target:.0%}", met))
        missed += [] if met else [language]
    if missed:
        raise click.ClickException(f"The target is missed in: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
