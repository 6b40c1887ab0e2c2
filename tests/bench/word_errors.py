"""Transcribes the narrator's lines with Whisper, and counts the words that it gets wrong.

In Chinese it counts characters. `make bench ARGS="--only words"` installs what this needs, and runs it:

    build/word-errors/venv/bin/python -m tests.bench.word_errors build/word-errors

Speech and transcripts are kept in that folder, so a second run hears only the lines that changed.
"""

import hashlib
import json
import os
import re
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from itertools import groupby, product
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

from device.audio import clips, phrasing
from device.audio.cache import SpeechCache
from device.audio.engines import EngineProcess, basic_engine, piper_engine
from device.audio.voice import assemble
from device.config import Voice
from engine.wording.languages import LANGUAGES
from engine.wording.script import Speech, spoken_samples
from engine.wording.translator import translator
from tests.bench.figure import Figure

WHISPER = "openai/whisper-small"
WHISPER_RATE = 16_000
# Whisper takes as long over one word as over 30 seconds, so unrelated lines share a hearing.
HEARING_SECONDS = 29
GAP_SECONDS = 0.7
PIPER_TARGET = 0.05
# So many lines a language, which keeps all six under ten minutes.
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


def render(engine, language, lines, folder, *, stitched):
    """Stitched is how a slow Pi says a line: only what could be rendered ahead is to hand."""
    store = SpeechCache(folder)

    def clip_of(process, available, words):
        if stitched and words not in available:
            return None
        if not store.has(engine.sound_of(words), words.text):
            store.put(engine.sound_of(words), words.text, process.render(words))
        return store.get(engine.sound_of(words), words.text)

    with closing(EngineProcess(engine)) as process:
        return [
            assemble(
                phrasing.sentences(line.parts, language),
                partial(clip_of, process, phrasing.pieces(line.parts, language)),
            )
            for line in lines
        ]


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
        )
        for line in chosen
    ]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", "chosen", type=click.Choice(["piper", "pyttsx3"]), help="Measure only this one.")
@click.option(
    "--language", "languages", type=click.Choice(list(LANGUAGES)), multiple=True, default=list(LANGUAGES)
)
@click.option(
    "--lines", "count", default=LINES, help="How many lines to hear in each language, or 0 for all."
)
@click.option("--stitched", is_flag=True, help="Measure the plain voice in pieces too, as Piper always is.")
@click.option("--piper-voice", default=Voice().piper_voice)
@click.option("--mistakes", is_flag=True, help="List the lines that were misheard.")
def main(folder, chosen, languages, count, stitched, piper_voice, mistakes):
    os.nice(10)
    voice = Voice(piper_voice=piper_voice)
    engines = [e for e in (piper_engine(voice, folder), basic_engine(voice)) if chosen in (None, e.name)]
    missed = False
    for language, engine in product(languages, engines):
        if language not in engine.voices:
            click.echo(Figure(f"{language}, {engine.name}", "no voice, so not measured"))
            continue
        lines, is_piper = sample(language, count), engine.name == "piper"
        texts = [normalise(line.text, language) for line in lines]
        size = f"{sum(len(text.split()) for text in texts)} {'characters' if language == 'zh' else 'words'}"
        for way in ("whole", "stitched") if stitched or is_piper else ("whole",):
            speeches = render(engine, language, lines, folder, stitched=way == "stitched")
            heard = hear(texts, speeches, language, folder)
            errors = jiwer.wer(texts, heard)
            figure = Figure(
                f"{language}, {engine.voices[language] if is_piper else 'espeak-ng'}, {way}",
                f"{errors:.1%} errors in {size}",
            )
            if is_piper and language == "en":
                figure = replace(figure, target=f"{PIPER_TARGET:.0%}", met=errors <= PIPER_TARGET)
            missed |= figure.met is False
            click.echo(figure)
            for line, text, transcript in zip(lines, texts, heard, strict=True):
                if mistakes and text != transcript:
                    click.echo(f"  {line.key}: {line.text} -> {transcript}")
    if missed:
        raise click.ClickException(f"Piper misses its target of {PIPER_TARGET:.0%}.")


if __name__ == "__main__":
    main()
