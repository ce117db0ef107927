"""Compares the built-in gate examiner's readings with labelled answers. See docs/gate-examiner.md.

python -m benchmarks.gate_examiner [--spoken es|en]
"""

import argparse
import asyncio
import time
from collections import Counter
from dataclasses import replace
from statistics import quantiles

from tests.support.gate_answers import labelled
from tests.support.speech import say
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.gates.reading import Reader
from vivavoz.pipeline.ears import Ears
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings


async def as_heard(rows, language):
    """The right answers in a language, synthesized and then transcribed by the live model."""
    ears = Ears.load(Settings(stt_review_model="off"), Scheduler())
    heard = []
    for sitting, label in rows:
        if label == "deep" and sitting.locale.startswith(language):
            [exchange] = sitting.exchanges
            speech = await ears.hear(say(exchange.answer, language), language)
            exchanges = (replace(exchange, answer=speech.text),)
            heard.append((replace(sitting, exchanges=exchanges), label))
    return heard


def report(embedder, rows):
    seen, cpu_ms = Counter(), []
    for sitting, label in rows:
        start_s = time.process_time()
        grasp = Reader(embedder, sitting).read(len(sitting.exchanges) - 1).grasp
        cpu_ms.append(1000 * (time.process_time() - start_s))
        seen[label, sitting.locale[:2], grasp] += 1
    for (label, language, grasp), count in sorted(seen.items()):
        print(f"{label} ({language}) read as {grasp}: {count}")
    *_, median, _, _, _, p90 = quantiles(cpu_ms, n=10)
    print(f"CPU time of a first reading: median {median:.0f} ms, 90th percentile {p90:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spoken", choices=("es", "en"))
    language = parser.parse_args().spoken
    embedder, rows = Embedder.load(Settings()), list(labelled("gate_answers_fresh.yaml"))
    report(embedder, rows)
    if language:
        print("Spoken:")
        report(embedder, asyncio.run(as_heard(rows, language)))
