"""The routes that a student's link opens. It needs no account, and opens nothing else."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security.utils import get_authorization_scheme_param

from vivavoz.classroom import schemas as out
from vivavoz.classroom.classroom import Classroom
from vivavoz.classroom.marking import Submission
from vivavoz.classroom.routes import views
from vivavoz.classroom.routes.owned import Classes
from vivavoz.classroom.rules.enrolment import Assignment, Student
from vivavoz.classroom.student_side import attempts_left, bar, in_progress
from vivavoz.core.record import Record
from vivavoz.documents.project import read_upload
from vivavoz.engine.assignable import Assignable
from vivavoz.runtime import sandbox
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.server.access import Service
from vivavoz.server.bodies import read_body
from vivavoz.server.schemas import assigned
from vivavoz.server.schemas.requests import Body
from vivavoz.server.services import Services
from vivavoz.server.sessions import choices, opened
from vivavoz.server.views import history

router = APIRouter(prefix="/student")

_FILE = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}
_UPLOAD = {"requestBody": {"content": {"multipart/form-data": {"schema": _FILE}}}}


async def _holder(request: Request, services: Service, classes: Classes) -> Student:
    _, secret = get_authorization_scheme_param(request.headers.get("authorization"))
    student = await classes.student_side.holder(secret)
    await services.limiter.take(
        f"link {student.id}", services.accounts.settings.requests_per_minute
    )
    return student


Holder = Annotated[Student, Depends(_holder)]


async def _own(session_id: str, student: Holder, classes: Classes) -> Submission:
    return await classes.student_side.attempt(student, session_id)


OwnWork = Annotated[Submission, Depends(_own)]


@router.get("")
async def desk(student: Holder, services: Service, classes: Classes) -> out.Desk:
    assignments = [a.as_set_to(student) for a in await classes.assignments.of(student.class_id)]
    return out.Desk(
        class_name=(await classes.student_side.class_of(student)).name,
        student_id=student.student_id,
        name=student.name,
        accommodations=views.accommodations(student),
        assignments=[await _assignment(classes, student, each) for each in assignments],
        uses_llm=services.llm is not None,
    )


@router.post("/assignments/{assignment_id}/start")
async def start_assignment(
    assignment_id: str,
    student: Holder,
    services: Service,
    classes: Classes,
    body: assigned.Start | None = None,
) -> assigned.Opened:
    chosen = await choices(body or assigned.Start())
    record, resumed = await classes.student_side.start(student, assignment_id, chosen)
    return await _opened(services, classes, student, record, resumed)


@router.post("/project", openapi_extra=_UPLOAD)
async def student_project(
    request: Request, student: Holder, services: Service
) -> assigned.ReadProject:
    """The form is read here, so that none is read for a wrong link."""
    most = services.accounts.settings.uploads_per_minute
    await services.limiter.take(f"link uploads {student.id}", most)
    file = (await read_body(request, Body, "file"))[1]
    if file is None:
        raise UserError("invalid_request", "file: send the README, or the project as a zip")
    read = await sandbox.documents.run(read_upload, file)
    return assigned.ReadProject(readme=read.readme, tree=list(read.tree))


async def own_result(submission: OwnWork, classes: Classes) -> views.Fields:
    record, released = submission.record, submission.paper.released
    fields = views.attempt_facts(submission, released)
    if record and released:
        fields["history"] = list(history(record))
        fields[record.setup.format] = await classes.marking.format_of(submission).result(record)
    return fields


@router.post("/attempts/{session_id}/token")
async def own_token(submission: OwnWork, services: Service, classes: Classes) -> assigned.Opened:
    return await _opened(services, classes, submission.student, _kept(submission), resumed=True)


async def appeal_result(body: out.Appeal, submission: OwnWork, classes: Classes) -> views.Fields:
    _kept(submission)
    return await own_result(await classes.marking.appeal(submission, body.reason), classes)


def result_routes(shape: type[out.OwnResult]) -> APIRouter:
    routes = APIRouter(prefix=router.prefix + "/attempts/{session_id}")
    routes.get("", response_model=shape)(own_result)
    routes.post("/appeal", response_model=shape)(appeal_result)
    return routes


def _kept(submission: Submission) -> Record:
    if not submission.record:
        raise Conflict("expired", "The words of this attempt are no longer kept.")
    return submission.record


async def _opened(
    services: Services, classes: Classroom, student: Student, record: Record, resumed: bool
) -> assigned.Opened:
    format = services.formats.of(record)
    assert isinstance(format, Assignable)
    access = await opened(services, record, format.kind_of(record), resumed)
    await classes.student_side.holder(student.secret or "")  # not if it was revoked meanwhile
    return access


async def _assignment(classes: Classroom, student: Student, of: Assignment) -> out.OwnAssignment:
    sat, now = await classes.student_side.attempts(student, of), classes.assignments.journal.now()
    length = await classes.formats[of.kind].length_of(of.owner, of.subject_id)
    return out.OwnAssignment(
        **dict(views.assignment_facts(of, now)) | {"typing_counts": of.lets_type(student)},
        attempts_left=attempts_left(of, sat),
        can_start=bool(in_progress(sat) or not bar(of, sat, now)),
        sat=[out.AttemptFacts(**views.attempt_facts(each, each.paper.released)) for each in sat],
        answer_count=length.answers if length else None,
        answer_seconds=round(length.answer_s * student.allowance.extra_time) if length else None,
    )
