"""From classes and papers to the bodies that more than one route gives."""

import asyncio
from dataclasses import asdict
from datetime import datetime

from vivavoz.interview.classes.enrolment import Assignment, Student
from vivavoz.interview.drills.setup import DrillSetup
from vivavoz.interview.gates.setup import GateSetup
from vivavoz.interview.record import Record
from vivavoz.server import sessions
from vivavoz.server.drills import views as drills_views
from vivavoz.server.schemas import classes as out
from vivavoz.server.schemas.drills import DrillTranscript
from vivavoz.server.views import moment
from vivavoz.service.classes.marking import Submission
from vivavoz.service.services import Services


def accommodations(student: Student) -> out.Accommodations:
    return out.Accommodations(**asdict(student.allowance))


def assignment_facts(of: Assignment, now: float) -> out.AssignmentFacts:
    return out.AssignmentFacts(
        assignment_id=of.id,
        title=of.title,
        kind=of.kind,
        language=of.locale,
        opens_at=_when(of.terms.opens_at),
        closes_at=_when(of.terms.closes_at),
        window=of.terms.window(now),
        attempts=of.terms.attempts,
        typing_counts=of.terms.typing_counts,
    )


def assignment(of: Assignment, now: float) -> out.Assignment:
    return out.Assignment(
        **dict(assignment_facts(of, now)),
        concept_id=None if of.kind == "drill" else of.subject_id,
        questionset_id=of.subject_id if of.kind == "drill" else None,
        version=of.version,
        pass_score=of.terms.pass_score,
    )


def attempt_facts(submission: Submission, with_mark: bool) -> out.AttemptFacts:
    paper, mark = submission.paper, submission.paper.mark if with_mark else None
    return out.AttemptFacts(
        session_id=submission.id,
        assignment_id=submission.assignment.id,
        number=paper.sitting.number,
        started_at=moment(paper.sitting.started_at),
        state=paper.state,
        counts=paper.counts,
        released=paper.released,
        appealed="appealed" in paper.flags,
        score=mark.score if mark else None,
        result=mark.result if mark else None,
        provisional=bool(mark and mark.provisional),
    )


async def drill(services: Services, record: Record, for_student: bool) -> DrillTranscript:
    view = drills_views.for_candidate if for_student else drills_views.transcript
    return await asyncio.to_thread(view, record.of(DrillSetup), services.work.todo(record))


async def opened(services: Services, record: Record, resumed: bool = False) -> out.Opened:
    return out.Opened(
        **dict(await sessions.token(record, services)),
        kind=record.setup.gate if isinstance(record.setup, GateSetup) else "drill",
        resumed=resumed,
    )


def _when(epoch_s: float | None) -> datetime | None:
    return None if epoch_s is None else moment(epoch_s)
