"""What the benchmark's candidates say."""

import hashlib
import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml
from faster_whisper.vad import VadOptions, get_speech_timestamps

import vivavoz
from benchmarks.turns import Answer
from tests.support.speech import say, silence
from vivavoz.pipeline.audio import RATE, decode
from vivavoz.runtime.settings import Settings

SENTENCE_GAP_S = 0.5
FOLLOW_UP = {
    "es": "Yo preparé el plan y lo revisé con el equipo cada semana. "
    "Al final bajamos los reclamos un veinte por ciento en tres meses.",
    "en": "I wrote the plan and went over it with the team every week. "
    "In the end we cut complaints by twenty percent in three months.",
}
# Finished, on topic, and with no episode or result in them: each earns a follow-up.
VAGUE = {
    "es": (
        "En general me llevo bien con todo el mundo y trato de ayudar en lo que se necesite.",
        "Siempre busco dar lo mejor de mí en el trabajo y creo que eso se nota bastante.",
        "Para mí lo más importante es la comunicación, porque así el equipo trabaja mucho mejor.",
        "Soy una persona muy responsable y casi siempre resuelvo los problemas sin mucha ayuda.",
        "Ese tipo de cosas pasa mucho en mi área y por lo general las manejamos bastante bien.",
    ),
    "en": (
        "In general I get on well with everyone and I try to help with whatever is needed.",
        "I always try to do my very best at work and I think that people notice it.",
        "To me the most important thing is communication, because a team works much better.",
        "I am a very responsible person and I usually solve problems without help from anyone.",
        "That kind of thing happens a lot in my department and we usually handle it quite well.",
    ),
}


def recorded(folder: Path) -> list[Answer]:
    return [
        Answer(
            row["language"],
            row["text"],
            decode(folder / row["file"]),
            row["speech_end_s"],
            row["fluent"],
            row.get("speaker", ""),
        )
        for row in json.loads((folder / "answers.json").read_bytes())
    ]


def unscripted(folder: Path) -> list[Answer]:
    """Each ends where stock Silero last hears a voice: the set's marks are up to 2 s later."""
    options, answers = VadOptions(speech_pad_ms=0, min_silence_duration_ms=100), []
    for answer in recorded(folder):
        spans = get_speech_timestamps(np.pad(answer.audio, (0, RATE)), options)
        end_s = min(spans[-1]["end"] / RATE, answer.speech_end_s)
        late_s = answer.speech_end_s - end_s
        answers.append(replace(answer, speech_end_s=end_s, marked_late_s=late_s))
    return answers


def spoken(text: str, language: str) -> Answer:
    """Kept on disk, since it takes minutes to make."""
    digest = hashlib.sha256(text.encode()).hexdigest()[:24]
    path = Settings().cache_dir / "benchmark" / f"{digest}.npy"
    if not path.exists():
        sentences = (say(part, language) for part in re.split(r"(?<=[.?!])\s+", text))
        parts = [part for sentence in sentences for part in (silence(SENTENCE_GAP_S), sentence)]
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, np.concatenate(parts[1:]))
    audio = np.load(path)
    return Answer(language, text, audio, len(audio) / RATE)


def joined(answers: list[Answer], length_s: float) -> Answer:
    """One monologue of about this length."""
    texts, parts = [], []
    while sum(map(len, parts)) < length_s * RATE:
        answer = answers[len(texts) % len(answers)]
        texts.append(answer.text)
        parts += [silence(SENTENCE_GAP_S), answer.audio]
    audio = np.concatenate(parts[1:])
    return Answer(answers[0].language, " ".join(texts), audio, len(audio) / RATE)


def on_topic(language: str, banks_dir: Path) -> dict[str, Answer]:
    """The bank's example answers, by question. `banks_dir` switches the other questions off."""
    answers = {}
    banks_dir.mkdir(exist_ok=True)
    for path in (Path(vivavoz.__file__).parent / "formats/job/content/questions").glob("*.yaml"):
        bank = yaml.safe_load(path.read_bytes())
        for question in bank["questions"]:
            examples = question[language].get("examples")
            question["active"] = bool(examples) and question["type"] in (
                "behavioral",
                "situational",
            )
            if question["active"]:
                answers[question[language]["text"]] = spoken(examples[0], language)
        (banks_dir / path.name).write_text(yaml.safe_dump(bank), encoding="utf-8")
    return answers
