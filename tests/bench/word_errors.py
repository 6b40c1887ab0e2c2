"""Transcribes the whole spoken catalogue with Whisper, and counts the words that it gets wrong.

    pip install -e '.[piper]' faster-whisper transformers torch jiwer
    duskbox fetch-voice --data-dir build/word-errors
    python -m tests.bench.word_errors build/word-errors

Speech and transcripts are kept in that folder, so a second run hears only the lines that changed.
"""

import hashlib
import json
import os
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import click
import jiwer
import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from device.audio import clips, phrasing
from device.audio.cache import SpeechCache
from device.audio.engines import EngineProcess, basic_engine, piper_engine
from device.audio.voice import assemble
from device.config import Voice
from engine.wording.script import spoken_samples
from engine.wording.translator import translator

WHISPER = "openai/whisper-small"
WHISPER_RATE = 16_000
# Whisper takes as long over one word as over 30 seconds, so unrelated lines share a hearing.
HEARING_SECONDS = 29
GAP_SECONDS = 0.7
PIPER_TARGET = 0.05

normalise = EnglishTextNormalizer({})


@cache
def whisper(folder):
    model = folder / WHISPER.replace("/", "-")
    if not model.exists():
        TransformersConverter(WHISPER, copy_files=["tokenizer.json"]).convert(str(model), quantization="int8")
    return WhisperModel(str(model), compute_type="int8", cpu_threads=1)


def render(engine, lines, folder, *, stitched):
    """Stitched is how a slow Pi says a line: only what could be rendered ahead is to hand."""
    store = SpeechCache(folder)

    def clip_of(process, available, text):
        if stitched and text not in available:
            return None
        if not store.has(engine.name, text):
            store.put(engine.name, text, process.render(text))
        return store.get(engine.name, text)

    with closing(EngineProcess(engine)) as process:
        return [
            assemble(phrasing.sentences(line.parts), partial(clip_of, process, phrasing.pieces(line.parts)))
            for line in lines
        ]


def transcribe(speech, folder):
    samples = np.frombuffer(speech, np.int16) / 32768
    size = len(samples) * WHISPER_RATE // clips.RATE
    audio = np.fft.irfft(np.fft.rfft(samples), size) * size / len(samples)
    segments, _ = whisper(folder).transcribe(
        audio.astype(np.float32), language="en", beam_size=1, temperature=0, without_timestamps=True
    )
    return normalise(" ".join(segment.text for segment in segments))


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


def hear(texts, speeches, folder):
    file = folder / "transcripts.json"
    heard = json.loads(file.read_text()) if file.exists() else {}
    digests = [hashlib.sha256(speech).hexdigest() for speech in speeches]
    lines = zip(digests, texts, speeches, strict=True)
    for batch in hearings({digest: (text, speech) for digest, text, speech in lines if digest not in heard}):
        keys, said, audio = zip(*batch, strict=True)
        transcript = transcribe(clips.stitch((speech, GAP_SECONDS) for speech in audio), folder)
        heard.update(zip(keys, share_out(said, transcript), strict=True))
        file.write_text(json.dumps(heard))
    return [heard[digest] for digest in digests]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--engine", "chosen", type=click.Choice(["piper", "pyttsx3"]), help="Measure only this one.")
@click.option("--piper-voice", default=Voice().piper_voice)
@click.option("--mistakes", is_flag=True, help="List the lines that were misheard.")
def main(folder, chosen, piper_voice, mistakes):
    os.nice(19)
    voice = Voice(piper_voice=piper_voice)
    engines = {"piper": piper_engine(voice, folder), "pyttsx3": basic_engine(voice)}
    lines = list(spoken_samples(translator("en")))
    texts = [normalise(line.text) for line in lines]
    click.echo(f"{len(lines)} lines, {sum(len(text.split()) for text in texts)} words, heard by {WHISPER}")
    missed = False
    for name in [chosen] if chosen else engines:
        for way in ("whole", "stitched"):
            heard = hear(texts, render(engines[name], lines, folder, stitched=way == "stitched"), folder)
            errors = jiwer.wer(texts, heard)
            missed |= name == "piper" and errors > PIPER_TARGET
            click.echo(f"{engines[name].name}, {way}: {errors:.1%} word errors")
            for line, text, transcript in zip(lines, texts, heard, strict=True):
                if mistakes and text != transcript:
                    click.echo(f"  {line.key}: {line.text} -> {transcript}")
    if missed:
        raise click.ClickException(f"Piper misses its target of {PIPER_TARGET:.0%}.")


if __name__ == "__main__":
    main()
