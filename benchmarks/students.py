"""Whole gates, sat by model-written students, through the server's own use cases."""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import numpy as np
import yaml

from benchmarks.turns import percentiles
from tests.support.speech import say, silence
from vivavoz.app import load_services
from vivavoz.core.locale import language_of
from vivavoz.core.project import Project
from vivavoz.engine.answering import Sent
from vivavoz.formats.gates.files.course_notes import read_notes
from vivavoz.formats.gates.files.drafts import concept_of, seeded
from vivavoz.formats.gates.files.packs import load_packs
from vivavoz.formats.gates.files.question_list import read_questions
from vivavoz.formats.gates.format import Gates
from vivavoz.formats.gates.panel import sitting_so_far
from vivavoz.formats.gates.rules.drafts import Draft
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.script import ASIDES
from vivavoz.formats.gates.rules.setup import GateRecord, GateSetup
from vivavoz.formats.gates.rules.verdict import Verdict
from vivavoz.pipeline.audio import encode_flac
from vivavoz.runtime.settings import Settings
from vivavoz.server.services import Services

DATA = Path(__file__).parent / "data"
_SPOKEN_SITTINGS = slice(0, None, 2)  # of the quick checks


@asynccontextmanager
async def examiners() -> AsyncIterator[Services]:
    """With the local model loaded, and no second transcript."""
    with tempfile.TemporaryDirectory() as folder:
        services = load_services(Settings(data_dir=Path(folder), stt_review_model="off"))
        async with services.running():
            while services.reader.model.status.state not in ("ready", "off", "unavailable"):
                await asyncio.sleep(0.5)
            yield services


async def sit_all(part: str, spoken: bool) -> dict[str, object]:
    sittings = list(_sittings(DATA / part))
    if spoken:
        sittings = [each for each in sittings if each[0].gate == "quick_check"][_SPOKEN_SITTINGS]
    sat, passed, waits_s = Counter[str](), Counter[str](), list[float]()
    async with examiners() as services:
        for setup, students in sittings:
            for kind, answers in students.items():
                verdict = await _sit(services, setup, answers, spoken, waits_s)
                group = f"{'quick_check' if setup.gate == 'quick_check' else 'longer'}/{kind}"
                sat[group] += 1
                passed[group] += verdict.result == "pass"
                seen = (setup.gate, setup.concept.name, kind, verdict.result, verdict.scores)
                print(*seen, [each.text for each in verdict.contradictions], file=sys.stderr)
    return {
        "passed": {group: f"{passed[group]}/{count}" for group, count in sorted(sat.items())},
        "follow_up_s": percentiles(waits_s),
    }


async def _sit(
    services: Services, setup: GateSetup, answers: dict, spoken: bool, waits_s: list[float]
) -> Verdict:
    gates = services.formats[Gates]
    record = await gates.starter.begin("local", setup)
    while record.pending:
        text = _answer(record, answers)
        given = (None, await asyncio.to_thread(_aloud, text, setup)) if spoken else (text, None)
        # A student thinks and speaks for longer than the model takes to read ahead.
        if (reader := gates.panel.reader_for(record)) and (sitting := sitting_so_far(record, "")):
            await gates.panel.builtin.read_ahead(sitting, reader)
        began = time.monotonic()
        sent = Sent(answer=partial(gates.answers.read, record, *given))
        record = (await services.answering.take(record, sent)).record.of(GateSetup)
        waits_s += [time.monotonic() - began] if record.pending else []
    await services.journal.wait(record.id, lambda latest: not services.work.todo(latest), None)
    verdict = gates.panel.attempt(await gates.grade(record.id)).verdict
    assert verdict
    return verdict


def _answer(record: GateRecord, answers: dict) -> str:
    """A longer gate's student has an answer to each question, and more to say if pressed on it."""
    steps = [turn.ask.step for turn in record.turns]
    if record.setup.gate == "quick_check":
        # A teacher's own questions can take any step, so their answers go by the question.
        return answers.get(record.turns[-1].ask.text) or answers[steps[-1]]
    asked = [step for step in steps if step not in ASIDES]
    step, times = asked[-1], asked.count(asked[-1])
    if step == "link_probe":
        return answers["link"][1]
    return answers[step if times == 1 else f"{step}_{times}"][steps[-1] in ASIDES]


def _aloud(text: str, setup: GateSetup) -> bytes:
    speech = say(text, language_of(setup.locale))
    return encode_flac(np.concatenate([silence(0.3), speech, silence(0.5)]))


def _sittings(folder: Path) -> Iterator[tuple[GateSetup, dict]]:
    for path in sorted(folder.glob("gates*.yaml")):
        for each in yaml.safe_load(path.read_bytes()):
            project = each.get("project")
            setup = GateSetup(
                gate=each["gate"],
                concept=_concept(folder, each["source"], each["concept"], each["locale"]),
                locale=each["locale"],
                seed=each["seed"],
                project=project and Project(project["readme"], tuple(project["tree"])),
                on_ladder=False,
            )
            yield setup, each["students"]


def _concept(folder: Path, source: str, name: str, locale: str) -> Concept:
    """A teacher's own is drafted from her file, and approved with no edit."""
    if source == "pack":
        return load_packs(None)[locale][name]
    data = (folder / source).read_bytes()
    passages = read_questions(data) if source.endswith(".csv") else read_notes(data, source)
    wording = seeded(next(passage for passage in passages if passage.name == name))
    return concept_of(Draft(id="own", owner="local", created_at=0, locale=locale, wording=wording))
