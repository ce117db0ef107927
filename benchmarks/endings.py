"""Real pauses inside turns against real ends: fits the end-of-turn weights, and checks them."""

import asyncio
import copy
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks import material
from benchmarks.turns import Answer
from vivavoz.pipeline import ending
from vivavoz.pipeline.analysis import Analyser
from vivavoz.pipeline.audio import RATE
from vivavoz.pipeline.endpoint import Endpoint
from vivavoz.pipeline.recognizer import Source
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.pipeline.take import Take
from vivavoz.pipeline.tape import Tape
from vivavoz.pipeline.turns import EARLY_DECODE_S
from vivavoz.runtime.settings import Settings

SCALES = (0.5, 0.75, 1.0, 1.25, 1.75)
_FITTED_FROM_S = 0.7  # no reply comes sooner, so a shorter pause decides nothing
_RIDGE = 2.0


@dataclass
class Pause:
    take: Take
    endpoint: Endpoint
    length_s: float = np.inf  # for the end of the turn

    def wait_s(self, finished: float) -> float:
        return self.endpoint.wait_s(self.take, "normal", finished)


async def endings(unscripted: Path, corpus: Path) -> dict[str, object]:
    stt, two = SpeechToText.load(Settings(stt_review_model="off")), asyncio.Semaphore(2)

    async def heard(answer: Answer) -> tuple[str, list[Pause]]:
        async with two:
            return answer.speaker or "read", await pauses_in(stt, answer)

    answers = [*material.recorded(unscripted), *material.recorded(corpus / "answers")]
    return checked(await asyncio.gather(*map(heard, answers)))


def checked(turns: list[tuple[str, list[Pause]]]) -> dict[str, object]:
    """Each speaker's turns are judged by weights that were fitted on the others'."""
    fits = {
        speaker: fit([pause for other, pauses in turns if other != speaker for pause in pauses])
        for speaker in {speaker for speaker, _ in turns}
    }
    waits = [
        (
            speaker,
            np.array([p.wait_s(_likelihood(_row(p), fits[speaker])) for p in pauses]),
            np.array([p.length_s for p in pauses]),
        )
        for speaker, pauses in turns
        if pauses
    ]

    def result(speakers: set[str], scale: float = 1.0) -> dict[str, float]:
        own = [(wait * scale, length) for speaker, wait, length in waits if speaker in speakers]
        whole = [wait[-1] for wait, length in own if (wait > length)[:-1].all()]
        median_s = round(float(np.median(whole)), 2)
        return {"turns": len(own), "talked_over": len(own) - len(whole), "wait_s": median_s}

    return {
        "weights_and_bias": fit([p for _, pauses in turns for p in pauses]).round(3).tolist(),
        "speakers": {speaker: result({speaker}) for speaker in sorted(fits)},
        "curve": {scale: result(fits.keys() - {"read"}, scale) for scale in SCALES},
    }


async def pauses_in(stt: SpeechToText, answer: Answer) -> list[Pause]:
    tape, take, endpoint = Tape(), Take(), Endpoint(answer.language)
    source, pauses = Source(tape, answer.language), {}
    for sound, frame in Analyser(stt.vad).feed(np.pad(answer.audio, (RATE // 2, RATE))):
        tape.record(sound, frame)
        endpoint.watch(take, frame, tape.now_s)
        take.hear(frame, tape.now_s)
        if take.spans and tape.now_s - take.spans[-1].end >= EARLY_DECODE_S:
            for stretch in take.wanted:
                take.decoded(stretch, await stt.live.decode(source, stretch))
            if take.spans and take.spans[-1].end not in pauses:
                pauses[take.spans[-1].end] = Pause(*copy.deepcopy((take, endpoint)))
    for at_s, pause in pauses.items():
        pause.length_s = next((s.start - at_s for s in take.spans if s.start > at_s), np.inf)
    return list(pauses.values())


def fit(pauses: list[Pause]) -> np.ndarray:
    """A logistic regression, by Newton's method."""
    used = [pause for pause in pauses if pause.length_s >= _FITTED_FROM_S]
    rows, is_end = np.array([*map(_row, used)]), np.isinf([pause.length_s for pause in used])
    ridge, weights = np.diag(_RIDGE * rows.var(axis=0)), np.zeros(rows.shape[1])
    for _ in range(20):
        likely = _likelihood(rows, weights)
        curvature = (rows.T * likely * (1 - likely)) @ rows + ridge
        weights += np.linalg.solve(curvature, rows.T @ (is_end - likely) - ridge @ weights)
    return weights


def _row(pause: Pause) -> np.ndarray:
    return np.array([*ending.cues(pause.take), 1.0])


def _likelihood(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-rows @ weights))
