"""The routes by which a teacher reviews her students' attempts."""

from collections.abc import Iterator

from fastapi import APIRouter

from vivavoz.interview.gates.setup import GateSetup
from vivavoz.server.access import Asking, Service
from vivavoz.server.classes import views
from vivavoz.server.classes.owned import OwnedAssignment, OwnedClass, OwnedSubmission
from vivavoz.server.gates import verdict_views
from vivavoz.server.gates.grading import name_of
from vivavoz.server.schemas import classes as out
from vivavoz.server.schemas import oral
from vivavoz.service.classes.marking import Ruling, Submission

router = APIRouter(prefix="/classes/{class_id}")


@router.get("/attempts")
async def review_queue(
    group: OwnedClass, services: Service, assignment_id: str | None = None
) -> list[out.Attempt]:
    """Those that need her come first."""
    classes = services.classes
    students, assignments = await classes.rosters.students(group), classes.assignments
    if assignment_id is None:
        chosen = await assignments.of(group.id)
    else:
        chosen = [await assignments.find(group.id, assignment_id)]
    found = [
        w for each in chosen for theirs in await classes.marking.of(each, students) for w in theirs
    ]
    return [
        _attempt(submission)
        for submission in sorted(found, key=lambda submission: submission.paper.place_in_queue)
    ]


@router.get("/attempts/{session_id}")
async def review_attempt(submission: OwnedSubmission, services: Service) -> out.Review:
    submission = await services.classes.marking.settle(submission)
    record, gate, drill = submission.record, None, None
    if record and submission.paper.state == "graded":
        if submission.assignment.kind == "drill":
            drill = await views.drill(services, record, for_student=False)
        else:
            attempt = services.gates.panel.attempt(record.of(GateSetup))
            gate = verdict_views.review(services, attempt)
    return out.Review(
        **dict(_attempt(submission)),
        gate=gate,
        drill=drill,
        clips=list(_clips(gate)) if gate else [],
        history=list(verdict_views.history(record)) if record else [],
    )


@router.post("/attempts/{session_id}/decision")
async def decide_attempt(
    submission: OwnedSubmission, services: Service, caller: Asking, body: out.Decision | None = None
) -> out.Review:
    body = body or out.Decision()
    ruling = Ruling(name_of(caller), body.dimension_scores, body.score, body.result, body.reason)
    return await review_attempt(await services.classes.marking.decide(submission, ruling), services)


@router.post("/attempts/{session_id}/release")
async def release_attempt(
    submission: OwnedSubmission, services: Service, caller: Asking
) -> out.Review:
    released = await services.classes.marking.release(submission, name_of(caller))
    return await review_attempt(released, services)


@router.post("/attempts/{session_id}/excuse")
async def excuse_attempt(
    submission: OwnedSubmission, services: Service, body: out.Excuse | None = None
) -> out.Review:
    """It leaves the gradebook, and the student has that attempt again."""
    excused = await services.classes.marking.excuse(submission, body.excused if body else True)
    return await review_attempt(excused, services)


@router.post("/assignments/{assignment_id}/release")
async def release_all(
    group: OwnedClass,
    assignment: OwnedAssignment,
    services: Service,
    caller: Asking,
    body: out.ReleaseAll | None = None,
) -> out.Released:
    students = await services.classes.rosters.students(group)
    released, held = await services.classes.marking.release_all(
        assignment, students, name_of(caller), bool(body and body.unreviewed_too)
    )
    return out.Released(released=released, held=held)


def _attempt(submission: Submission) -> out.Attempt:
    paper, student = submission.paper, submission.student
    return out.Attempt(
        **dict(views.attempt_facts(submission, with_mark=True)),
        student=student.id,
        student_id=student.student_id,
        name=student.name,
        flags=list(paper.flags),
        needs_review=paper.needs_review,
        reviewed=paper.decision is not None,
        excused=paper.sitting.excused,
        typed_in_vain=paper.typed_in_vain,
    )


def _clips(gate: oral.Review) -> Iterator[out.Clip]:
    for line in (row.dimension for row in gate.rubric):
        quoted = [
            (each.turn_number, each.text, each.audio_url, each.start_seconds, each.end_seconds)
            for each in gate.transcript_highlights
            if each.dimension == line
        ]
        whole = [(s.turn_number, s.answer, s.audio_url, None, None) for s in gate.transcript]
        for turn, text, url, start_s, end_s in quoted or whole:
            yield out.Clip(
                line=line, turn=turn, text=text, audio_url=url, start_s=start_s, end_s=end_s
            )
