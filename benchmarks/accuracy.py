"""How true the transcript and the fluency figures are. No server is needed."""

import json
from pathlib import Path

import jiwer
import numpy as np

from benchmarks.turns import word_errors
from tests.support.speech import held_vowel, say, silence
from vivavoz.core.text import tokens
from vivavoz.pipeline.audio import RATE, decode
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.fluency import measure
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.runtime.settings import Settings

SENTENCES = {
    "es": (
        "El año pasado coordiné la mudanza del almacén principal.",
        "Teníamos muy poco tiempo para preparar el inventario.",
        "Organicé dos turnos y hablé con cada proveedor.",
        "Al final terminamos una semana antes de lo previsto.",
    ),
    "en": (
        "Last year I was in charge of moving the main warehouse.",
        "We had very little time to prepare the inventory.",
        "I set up two shifts and called every supplier.",
        "In the end we finished one week ahead of the plan.",
    ),
}
HESITATIONS = ((0.45, 0.05), (0.6, 0.3), (0.9, 0.8))  # seconds of "eeeh", and of silence after it


def _clips(folder: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in (folder / "clips.jsonl").read_bytes().splitlines()]


async def accuracy(corpus: Path) -> dict[str, object]:
    stt = SpeechToText.load(Settings())
    noise = [decode(path) for path in sorted((corpus / "noise").iterdir())]
    from_noise = [await stt.hear(clip, language) for clip in noise for language in SENTENCES]
    return {
        "words_from_noise": sum(len(speech.words) for speech in from_noise),
        "hesitations_en": await _spontaneous(stt, corpus / "spontaneous", ()),
        "hesitations_en_with_terms": await _spontaneous(
            stt, corpus / "spontaneous", ["Product Manager"]
        ),
        "hesitations_es_synthesized": await _synthesized_hesitations(stt),
        "known_times": await _known_times(stt),
        "read_speech": await _read_speech(stt, corpus / "speech"),
    }


async def _spontaneous(stt: SpeechToText, folder: Path, terms: list[str]) -> dict[str, object]:
    """A hesitation is found if it aligns with one in the verbatim text."""
    found = real = right = 0
    for clip in _clips(folder):
        speech = await stt.hear(decode(folder / clip["file"]), "en", terms)
        marks = [f for f in measure(speech, "en").fillers if f.kind == "hesitation"]
        plain = [word for word in speech.words if not is_hesitation(word.text, "en")]
        timed = [(w.start, " ".join(tokens(w.text))) for w in plain] + [
            (f.start, "#") for f in marks
        ]
        heard = " ".join(text for _, text in sorted(timed, key=lambda each: each[0]))
        said = ["#" if is_hesitation(word, "en") else word for word in tokens(clip["text"])]
        for chunk in jiwer.process_words(" ".join(said), heard).alignments[0]:
            if chunk.type == "equal":
                right += said[chunk.ref_start_idx : chunk.ref_end_idx].count("#")
        found, real = found + len(marks), real + said.count("#")
    return {"said": real, "found": found, "right": right}


async def _synthesized_hesitations(stt: SpeechToText) -> dict[str, int]:
    """There is no spontaneous Spanish in the corpus."""
    said = found = right = 0
    for held_s, gap_s in HESITATIONS:
        parts, places = [], []
        for sentence in SENTENCES["es"]:
            places.append(sum(map(len, parts)) / RATE)
            parts += [held_vowel(held_s), silence(gap_s), say(sentence, "es"), silence(0.7)]
        fillers = measure(await stt.hear(np.concatenate(parts), "es"), "es").fillers
        said, found = said + len(places), found + len(fillers)
        right += sum(any(abs(filler.start - at) < 0.6 for filler in fillers) for at in places)
    return {"said": said, "found": found, "right": right}


async def _known_times(stt: SpeechToText) -> dict[str, object]:
    pace_errors, pause_errors, miscounted = [], [], 0
    for language, sentences in SENTENCES.items():
        for pauses in ((0.4, 1.0, 2.5), (0.7, 0.35, 1.6), (3.0, 0.5, 0.8)):
            parts = [say(sentences[0], language)]
            for pause_s, sentence in zip(pauses, sentences[1:], strict=True):
                parts += [silence(pause_s), say(sentence, language)]
            audio = np.concatenate(parts)
            padded = np.concatenate([silence(1), audio, silence(1)])
            fluency = measure(await stt.hear(padded, language), language)
            true_wpm = len(" ".join(sentences).split()) / (len(audio) / RATE / 60)
            pace_errors.append(abs(fluency.wpm / true_wpm - 1))
            miscounted += len(fluency.pauses) != len(pauses)
            pause_errors += [min(abs(p.length_s - true) for p in fluency.pauses) for true in pauses]
    return {
        "worst_pace_error_percent": round(100 * max(pace_errors), 1),
        "worst_pause_error_ms": round(1000 * max(pause_errors)),
        "recordings_with_a_wrong_pause_count": miscounted,
    }


async def _read_speech(stt: SpeechToText, folder: Path) -> dict[str, object]:
    result: dict[str, object] = {}
    for language in SENTENCES:
        clips = [clip for clip in _clips(folder) if clip["language"] == language]
        said, live, second = [clip["text"] for clip in clips], [], []
        for clip in clips:
            audio = decode(folder / clip["file"])
            live.append(await stt.hear(audio, language))
            second.append(await stt.review(audio, live[-1], language))
        for name, speeches in (("live", live), ("second", second)):
            fillers = sum(measure(speech, language).filler_count for speech in speeches)
            result[f"{language}_{name}"] = {
                "word_errors": word_errors(said, [speech.text for speech in speeches]),
                "false_fillers_per_100": round(100 * fillers / len(" ".join(said).split()), 2),
            }
    return result
