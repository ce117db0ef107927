"""The routes that a student's link opens. It needs no account, and opens nothing else."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security.utils import get_authorization_scheme_param

from vivavoz.documents.project import read_project, read_upload
from vivavoz.interview.classes.enrolment import Assignment, Student
from vivavoz.interview.gates.setup import GateSetup
from vivavoz.interview.record import Record
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.server.access import Service
from vivavoz.server.bodies import read_body
from vivavoz.server.classes import views
from vivavoz.server.gates import verdict_views
from vivavoz.server.schemas import classes as out
from vivavoz.server.schemas import oral
from vivavoz.server.schemas.requests import Body
from vivavoz.service.classes.marking import Submission
from vivavoz.service.classes.student_side import Choices, attempts_left, bar, in_progress
from vivavoz.service.services import Services

router = APIRouter(prefix="/student")

_FILE = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}
_UPLOAD = {"requestBody": {"content": {"multipart/form-data": {"schema": _FILE}}}}


async def _holder(request: Request, services: Service) -> Student:
    _, secret = get_authorization_scheme_param(request.headers.get("authorization"))
    student = await services.classes.student_side.holder(secret)
    await services.limiter.take(
        f"link {student.id}", services.accounts.settings.requests_per_minute
    )
    return student


Holder = Annotated[Student, Depends(_holder)]


async def _own(session_id: str, student: Holder, services: Service) -> Submission:
    return await services.classes.student_side.attempt(student, session_id)


OwnWork = Annotated[Submission, Depends(_own)]


@router.get("")
async def desk(student: Holder, services: Service) -> out.Desk:
    classes = services.classes
    assignments = await classes.assignments.of(student.class_id)
    return out.Desk(
        class_name=(await classes.student_side.class_of(student)).name,
        student_id=student.student_id,
        name=student.name,
        accommodations=views.accommodations(student),
        assignments=[await _assignment(services, student, each) for each in assignments],
    )


@router.post("/assignments/{assignment_id}/start")
async def start_assignment(
    assignment_id: str, student: Holder, services: Service, body: out.Start | None = None
) -> out.Opened:
    chosen = await choices(body or out.Start())
    record, resumed = await services.classes.student_side.start(student, assignment_id, chosen)
    return await _opened(services, student, record, resumed)


@router.post("/project", openapi_extra=_UPLOAD)
async def student_project(request: Request, student: Holder, services: Service) -> oral.ReadProject:
    """The form is read here, so that none is read for a wrong link."""
    most = services.accounts.settings.uploads_per_minute
    await services.limiter.take(f"link uploads {student.id}", most)
    if (file := (await read_body(request, Body, "file"))[1]) is None:
        raise UserError("invalid_request", "file: send the README, or the project as a zip")
    read = await asyncio.to_thread(read_upload, file)
    return oral.ReadProject(readme=read.readme, tree=list(read.tree))


@router.get("/attempts/{session_id}")
async def own_result(submission: OwnWork, services: Service) -> out.OwnResult:
    result = out.OwnResult(**dict(views.attempt_facts(submission, submission.paper.released)))
    if submission.paper.released and (record := submission.record):
        result.history = list(verdict_views.history(record))
        if submission.assignment.kind == "drill":
            result.drill = await views.drill(services, record, for_student=True)
        else:
            attempt = services.gates.panel.attempt(record.of(GateSetup))
            result.gate = verdict_views.verdict(services, attempt)
    return result


@router.post("/attempts/{session_id}/token")
async def own_token(submission: OwnWork, services: Service) -> out.Opened:
    if not submission.record:
        raise Conflict("expired", "The words of this attempt are no longer kept.")
    return await _opened(services, submission.student, submission.record, resumed=True)


@router.post("/attempts/{session_id}/appeal")
async def appeal_result(body: out.Appeal, submission: OwnWork, services: Service) -> out.OwnResult:
    return await own_result(
        await services.classes.marking.appeal(submission, body.reason), services
    )


async def choices(body: out.Start) -> Choices:
    project = None
    if body.project:
        project = await asyncio.to_thread(read_project, body.project.readme, body.project.tree)
    return Choices(body.mode, body.consent, body.patience, body.warm_up, project)


async def _opened(
    services: Services, student: Student, record: Record, resumed: bool
) -> out.Opened:
    opened = await views.opened(services, record, resumed)
    await services.classes.student_side.holder(
        student.secret or ""
    )  # not if it was revoked meanwhile
    return opened


async def _assignment(services: Services, student: Student, of: Assignment) -> out.OwnAssignment:
    sat, now = await services.classes.student_side.attempts(student, of), services.journal.now()
    return out.OwnAssignment(
        **dict(views.assignment_facts(of, now)) | {"typing_counts": of.lets_type(student)},
        attempts_left=attempts_left(of, sat),
        can_start=bool(in_progress(sat) or not bar(of, sat, now)),
        sat=[views.attempt_facts(submission, submission.paper.released) for submission in sat],
    )
