"""A small question set, and a drill to run on it."""

from pathlib import Path

import yaml

from tests.support.app import Session
from vivavoz.core.locale import language_of
from vivavoz.documents.content import shipped
from vivavoz.formats.drills.examining import BuiltinDrillExaminer
from vivavoz.formats.drills.files.sets import shipped_sets
from vivavoz.formats.drills.rules.grading import Guide, score_of

DRILLS = "/api/v1/drills"
SETS = "/api/v1/questionsets"
YAML = """\
questionset_id: backend
version: v1.0
target: tecnico
generated_from: backend-posting
difficulty_profile: medio
language: en
questions:
  - question_id: index
    text: What do you pay for adding an index to a table?
    target: tecnico
    type: tradeoff
    objective: Whether they know that writes get slower.
    closure_rule: 1_frase
    max_time_sec: 20
    difficulty: bajo
  - question_id: outage
    text: If errors spike after a deployment, what do you do first?
    target: tecnico
    type: decision
    objective: Whether they restore the service first.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: medio
  - question_id: backup
    text: Would you trust a backup that was never restored?
    target: tecnico
    type: fallo
    objective: Whether they insist on testing recovery.
    closure_rule: binario
    max_time_sec: 25
    difficulty: alto
"""
ANSWERS = (
    "Every write gets slower, because the database must update the index and store it on disk.",
    "I roll the deployment back to restore the service. Then I read the logs to find the cause.",
    "No. Because only a real restore proves that the backup files are complete and readable.",
)
RAMBLING = "I also worked with many other databases in my previous job."


def a_set(first_question=None, **changes):
    values = yaml.safe_load(YAML) | changes
    if first_question:
        values["questions"][0] |= first_question
    return values


async def start(app, questionset=None, **options):
    created = await app.http.post(DRILLS, json={"questionset": questionset or a_set(), **options})
    assert created.status_code == 201, created.text
    drill = Session(app, created.json())
    drill.url = f"{DRILLS}/{drill.id}"
    return drill


async def scored_answers(embedder, scheduler, part):
    """The label, the text and the built-in examiner's score of each labelled answer."""
    examiner = BuiltinDrillExaminer(embedder, scheduler)
    path = Path(__file__).parent.parent / "data" / "drill_answers.yaml"
    answers = yaml.safe_load(path.read_text("utf-8"))[part]
    guide, scored = shipped("formats/drills/content/drill_grading", Guide), []
    for each in shipped_sets():
        closed = {question.question_id: question for question in each.questions}
        for id, label, text in answers.get(each.questionset_id, ()):
            question = guide.question(closed[id], language_of(each.language))
            grade = await examiner.grade(question, text, each.language)
            scored.append((label, text, score_of(grade, closed[id])))
    return scored
