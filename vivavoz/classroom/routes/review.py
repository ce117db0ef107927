"""The routes by which a teacher reviews her students' attempts."""

import asyncio

from fastapi import APIRouter

from vivavoz.classroom import schemas as out
from vivavoz.classroom.marking import Submission
from vivavoz.classroom.marking_schemas import PreviewedMark
from vivavoz.classroom.routes import views
from vivavoz.classroom.routes.marking import marked_question
from vivavoz.classroom.routes.owned import Classes, OwnedAssignment, OwnedClass, OwnedSubmission
from vivavoz.classroom.routes.views import Fields
from vivavoz.core.marked import has_undecided_scores
from vivavoz.core.marks import DecisionRequest
from vivavoz.server.access import Asking
from vivavoz.server.views import history

router = APIRouter(prefix="/classes/{class_id}")


@router.get("/attempts")
async def review_queue(
    group: OwnedClass, classes: Classes, assignment_id: str | None = None
) -> list[out.Attempt]:
    """Those that need her come first."""
    students, assignments = await classes.rosters.students(group), classes.assignments
    if assignment_id is None:
        chosen = await assignments.of(group.id)
    else:
        chosen = [await assignments.find(group.id, assignment_id)]
    return await asyncio.to_thread(_in_order, await classes.marking.of(chosen, students))


def _in_order(found: list[Submission]) -> list[out.Attempt]:
    return [_attempt(each) for each in sorted(found, key=lambda each: each.paper.place_in_queue)]


async def review_attempt(submission: OwnedSubmission, classes: Classes) -> Fields:
    submission = await classes.marking.settle(submission)
    record = submission.record
    fields: Fields = dict(_attempt(submission)) | {
        "clips": [],
        "history": [],
        "revision": 0,
        "chosen_result": None,
        "questions": [],
        "score_by_question": None,
    }
    fields |= {each.stored.setup.format: None for each in classes.formats.values()}
    if record:
        fields["history"], fields["revision"] = list(history(record)), record.grade_revision
    if record and record.decision and record.decision.pins_result:
        fields["chosen_result"] = record.decision.result
    if record and submission.paper.state == "graded":
        format = classes.marking.format_of(submission)
        fields[record.setup.format], fields["clips"] = await format.review(record)
        fields["questions"] = [marked_question(record, each) for each in format.questions(record)]
        if has_undecided_scores(record):
            fields["score_by_question"] = format.score_by_question(record)
    return fields


async def decide_attempt(
    submission: OwnedSubmission, classes: Classes, caller: Asking, body: out.Decision | None = None
) -> Fields:
    asked = _request(caller.name, body or out.Decision())
    return await review_attempt(await classes.marking.decide(submission, asked), classes)


@router.post("/attempts/{session_id}/decision/preview")
async def preview_decision(
    submission: OwnedSubmission, classes: Classes, caller: Asking, body: out.Decision
) -> PreviewedMark:
    """The grade that this decision would give. Nothing is saved, and it needs no reason."""
    mark = await classes.marking.mark_if(submission, _request(caller.name, body))
    return PreviewedMark(score=mark.score if mark else None, result=mark.result if mark else None)


def _request(by: str, body: out.Decision) -> DecisionRequest:
    return DecisionRequest(
        by,
        body.dimension_scores,
        body.score,
        body.result,
        body.reason,
        body.revision,
        body.by_rule,
        body.question_scores,
    )


async def release_attempt(
    submission: OwnedSubmission, classes: Classes, caller: Asking, body: out.Seen | None = None
) -> Fields:
    released = await classes.marking.release(
        submission, caller.name, body.revision if body else None
    )
    return await review_attempt(released, classes)


async def unrelease_attempt(
    submission: OwnedSubmission, classes: Classes, caller: Asking
) -> Fields:
    """The student sees no grade until it is released again."""
    return await review_attempt(await classes.marking.unrelease(submission, caller.name), classes)


async def excuse_attempt(
    submission: OwnedSubmission, classes: Classes, body: out.Excuse | None = None
) -> Fields:
    """It leaves the gradebook, and the student has that attempt again."""
    excused = await classes.marking.excuse(submission, body.excused if body else True)
    return await review_attempt(excused, classes)


def attempt_routes(shape: type[out.Review]) -> APIRouter:
    routes = APIRouter(prefix=router.prefix + "/attempts/{session_id}")
    routes.get("", response_model=shape)(review_attempt)
    routes.post("/decision", response_model=shape)(decide_attempt)
    routes.post("/release", response_model=shape)(release_attempt)
    routes.post("/unrelease", response_model=shape)(unrelease_attempt)
    routes.post("/excuse", response_model=shape)(excuse_attempt)
    return routes


@router.post("/assignments/{assignment_id}/release")
async def release_all(
    group: OwnedClass,
    assignment: OwnedAssignment,
    classes: Classes,
    caller: Asking,
    body: out.ReleaseAll | None = None,
) -> out.Released:
    students = await classes.rosters.students(group)
    released, held = await classes.marking.release_all(
        assignment, students, caller.name, bool(body and body.unreviewed_too)
    )
    return out.Released(released=released, held=held)


def _attempt(submission: Submission) -> out.Attempt:
    paper, student = submission.paper, submission.student
    return out.Attempt(
        **views.attempt_facts(submission, with_mark=True),
        student=student.id,
        student_id=student.student_id,
        name=student.name,
        flags=list(paper.flags),
        needs_review=paper.needs_review,
        reviewed=paper.reviewed,
        excused=paper.sitting.excused,
        typed_in_vain=paper.typed_in_vain,
        sureness=paper.sureness,
    )
