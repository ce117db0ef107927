"""Long answers with no pause to cut at, beside stock faster-whisper with the same model."""

import json
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import jiwer
import numpy as np
import yaml
from faster_whisper import WhisperModel

from benchmarks.live import cold_server
from benchmarks.students import DATA
from benchmarks.turns import percentiles, plain, word_errors
from tests.support.caller import call, create
from vivavoz.core.locale import language_of
from vivavoz.engine.live.listener import MARGIN_S
from vivavoz.formats.gates.files.drafts import sentences
from vivavoz.pipeline.audio import RATE, Audio, decode, resample
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.pipeline.vad import VoiceDetector
from vivavoz.pipeline.voices import VOICE_RATE, Stop, load_voice
from vivavoz.runtime.settings import Settings
from vivavoz.runtime.whisper_files import whisper_folder

Sentence = tuple[str, Audio]

# Five answers each. "people" are the corpus's read sentences, one speaker after another.
LENGTHS_S = {
    ("es", "ef_dora"): (15, 15, 20, 25, 45),
    ("es", "em_alex"): (15, 15, 20, 25, 45),
    ("es", "people"): (15, 20, 30, 45, 85),
    ("en", "en_US-john-medium"): (15, 20, 25, 35, 85),
    ("en", "en_US-ljspeech-medium"): (15, 20, 25, 35, 60),
    ("en", "people"): (15, 20, 25, 30, 45),
}
_GAP_FRAMES = 3  # of silence that are left in a row: 0.1 s
_LOST = 0.25  # a sentence with no more than this share of words in its place


async def unbroken(corpus: Path) -> dict[str, object]:
    settings = Settings(stt_review_model="off")
    stt = SpeechToText.load(settings)
    folder = whisper_folder(stt.model_name, settings.cache_dir)
    stock = WhisperModel(str(folder), compute_type="int8")
    said, ours, theirs = [], [], []
    for language, texts, audio in answers(corpus):
        said.append(texts)
        ours.append((await stt.hear(audio, language)).text)
        theirs.append(" ".join(each.text for each in stock.transcribe(audio, language)[0]))
        print(len(audio) // RATE, "s", faults([texts], ours[-1:]), file=sys.stderr)
    return {"answers": len(said), "vivavoz": faults(said, ours), "stock": faults(said, theirs)}


async def previews(corpus: Path) -> dict[str, object]:
    """How far the live transcript trails, at its worst just before each time that it grows."""
    trails_s = []
    with cold_server(VIVAVOZ_LOCAL_MODEL="off") as server:
        for language, _, audio in list(answers(corpus))[::10]:
            async with call(server.url, await create(server.url, language)) as caller:
                await caller.hear_question()
                began = await caller.say(audio)
                words = (await caller.until("answer"))["words"]
            shown_s = 0.0
            for event in (event for event in caller.all("transcript") if event["text"]):
                said_s = min(event["at"] - began, len(audio) / RATE)
                trails_s.append(said_s - shown_s)
                shown_s = words[min(len(event["text"].split()), len(words)) - 1]["end"] - MARGIN_S
    return {"trail_s": percentiles(trails_s), "worst_s": round(max(trails_s), 2)}


def faults(said: list[list[str]], heard: list[str]) -> dict[str, float]:
    lost = doubled = 0
    for texts, text in zip(said, heard, strict=True):
        words = plain(text).split()
        chunks = jiwer.process_words(plain(" ".join(texts)), plain(text)).alignments[0]
        gone = {
            n for c in chunks if c.type == "delete" for n in range(c.ref_start_idx, c.ref_end_idx)
        }
        ends = np.cumsum([len(plain(each).split()) for each in texts])
        for start, end in zip([0, *ends], ends, strict=False):
            lost += len({*range(start, end)} - gone) <= _LOST * (end - start)
        for chunk in (each for each in chunks if each.type == "insert"):
            start, end = chunk.hyp_start_idx, chunk.hyp_end_idx
            beside = (words[2 * start - end : start], words[end : 2 * end - start])
            doubled += words[start:end] in beside
    errors = word_errors([" ".join(texts) for texts in said], heard)
    return {"sentences_lost": int(lost), "doubled": doubled, "word_errors": errors}


def answers(corpus: Path) -> Iterator[tuple[str, list[str], Audio]]:
    """The language, the sentences and the sound of each. Kept on disk, since they take minutes."""
    for at, ((language, voice), lengths_s) in enumerate(LENGTHS_S.items()):
        path = Settings().cache_dir / "benchmark" / f"unbroken-{language}-{voice}.npz"
        if not path.exists():
            source = _read(corpus, language) if voice == "people" else _spoken(language, voice, at)
            made = {}
            for number, length_s in enumerate(lengths_s):
                parts = [next(source)]
                while sum(len(audio) for _, audio in parts) < length_s * RATE:
                    parts.append(next(source))
                made[f"text{number}"] = [text for text, _ in parts]
                made[f"audio{number}"] = np.concatenate([audio for _, audio in parts])
            path.parent.mkdir(parents=True, exist_ok=True)
            np.savez(path, **made)
        with np.load(path) as kept:
            for number in range(len(lengths_s)):
                yield language, kept[f"text{number}"].tolist(), kept[f"audio{number}"]


def _read(corpus: Path, language: str) -> Iterator[Sentence]:
    clips = map(json.loads, (corpus / "speech" / "clips.jsonl").read_bytes().splitlines())
    for clip in cycle(c for c in clips if c["language"] == language and c["text"].count(" ") > 3):
        yield clip["text"], _without_pauses(decode(corpus / "speech" / clip["file"]))


def _spoken(language: str, name: str, offset: int) -> Iterator[Sentence]:
    voice = load_voice(name, language, Settings().voices_dir)
    rows = yaml.safe_load((DATA / "fresh" / "jobs.yaml").read_bytes())
    stories = [r for r in rows if language_of(r["locale"]) == language and r["style"] == "tidy"]
    for story in stories[offset % 2 :: 2]:
        for text in sentences(story["answer"]):
            yield text, _without_pauses(resample(voice.synthesize(text, Stop()), VOICE_RATE, RATE))


def _without_pauses(audio: Audio) -> Audio:
    frames, is_speech = zip(*VoiceDetector("silero").feed(np.pad(audio, RATE // 4)), strict=True)
    near_speech = np.convolve(is_speech, np.ones(_GAP_FRAMES + 1), "same") > 0
    kept = np.concatenate([frame for frame, near in zip(frames, near_speech, strict=True) if near])
    return kept * np.float32(0.5 / np.abs(kept).max())
