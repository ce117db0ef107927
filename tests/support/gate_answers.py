"""Sittings made from the shipped packs, and the labelled answers to their questions."""

from itertools import chain
from pathlib import Path

import yaml
from rapidfuzz import process

from vivavoz.documents.packs import load_packs
from vivavoz.interview.gates.examining import Exchange, Question, Sitting

DATA = Path(__file__).parent.parent / "data"


def concept(concept_id, locale):
    return load_packs(None)[locale][concept_id]


def sitting(about, locale, gate, *turns, project=None):
    """Each turn is a question and its answer."""
    exchanges = tuple(Exchange(n, *turn) for n, turn in enumerate(turns, 1))
    return Sitting(locale, gate, about, exchanges, project)


def labelled(name):
    """Each answer as a sitting that ends with it, and its label."""
    for group in yaml.safe_load((DATA / name).read_text("utf-8")):
        about = concept(group["concept"], group["locale"])
        questions = _questions(about)
        opening = questions[about.openings[0].text]
        for asked, answers in group["answers"].items():
            question = questions[process.extractOne(asked, list(questions))[0]]
            for answer in answers:
                before = [(opening, answer.pop("after"))] if "after" in answer else []
                [(label, text)] = answer.items()
                yield (
                    sitting(about, group["locale"], "quick_check", *before, (question, text)),
                    label,
                )


def _questions(about):
    prompts = chain(about.openings, *vars(about.follow_ups).values())
    asked = [Question("first_follow_up", "deeper", p.text, (p.key,)) for p in prompts]
    claimed = [
        Question("false_claim", "false_claim", m.text, (m.correction,), (m.text,))
        for m in (*about.false_claims, *about.misconceptions)
    ]
    return {question.text: question for question in (*asked, *claimed)}
