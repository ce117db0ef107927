from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from vivavoz.core.grades import Brief, Exchange, Topic
from vivavoz.core.scoring import score_answer, weights_for
from vivavoz.examiner.embedder import Embedder
from vivavoz.formats.job.examining.builtin import BuiltinExaminer
from vivavoz.formats.job.files.bank import load_bank
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings


@pytest.fixture(scope="session")
def embedder():
    return Embedder.load(Settings())


@pytest.fixture(scope="session")
def examiner(embedder):
    return BuiltinExaminer(embedder, Scheduler())


@pytest.fixture(scope="session")
def samples():
    path = Path(__file__).parents[2] / "data" / "graded_answers.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@dataclass
class Desk:
    """Puts answers to the shipped questions before the examiner, in one locale."""

    examiner: BuiltinExaminer
    locale: str
    questions: dict

    @property
    def language(self):
        return self.locale[:2]

    def brief(self, **known):
        return Brief(self.locale, "Analista", "mid", "retail", **known)

    def topic(self, question_id, answer, follow_up=None, **how):
        question = self.questions[question_id]
        exchanges = [Exchange(question.text, answer, **how)]
        return Topic(question, (*exchanges, *([Exchange("¿Y?", follow_up)] if follow_up else [])))

    async def read(self, *said, **how):
        return await self.examiner.read(self.brief(), self.topic(*said, **how))

    async def grade(self, *said, **how):
        return await self.examiner.grade(self.brief(), self.topic(*said, **how))

    async def score(self, question_id, *said, **how):
        grade = await self.grade(question_id, *said, **how)
        kind = self.questions[question_id].type
        return score_answer(grade, kind, weights_for(None, "mid")).overall


@pytest.fixture(scope="session")
def desks(examiner):
    bank = load_bank(None)
    return {locale: Desk(examiner, locale, {q.id: q for q in bank[locale]}) for locale in bank}


@pytest.fixture(params=["es-PE", "en"])
def desk(request, desks):
    return desks[request.param]


@pytest.fixture
def es(desks):
    return desks["es-PE"]


@pytest.fixture
def en(desks):
    return desks["en"]
