"""The routes of a job interview."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import ValidationError
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect

from vivavoz.interview.entries import Rated
from vivavoz.interview.job_setup import JobRecord, JobSetup
from vivavoz.runtime.errors import UserError
from vivavoz.server import report_views, sessions, views
from vivavoz.server.access import Opened, Owner, Service, owned
from vivavoz.server.errors import invalid
from vivavoz.server.extras import UPLOADS_PATH
from vivavoz.server.schemas import requests
from vivavoz.server.schemas.interview import Access, Created, Interview, Reply, Status
from vivavoz.server.schemas.report import History, Rating, Report
from vivavoz.service.interviews import NewAnswer
from vivavoz.service.services import Services

router = APIRouter(prefix="/api/v1/interviews")

_ANSWER_BODY = {  # `respond` reads its own body, since it may be JSON or a form
    "content": {
        kind: {"schema": requests.Response.model_json_schema()}
        for kind in ("application/json", "multipart/form-data")
    }
}


async def _job(record: Opened) -> JobRecord:
    return record.of(JobSetup)


OpenedJob = Annotated[JobRecord, Depends(_job)]


@router.post("", status_code=201)
async def create(body: requests.NewInterview, services: Service, owner: Owner) -> Created:
    setup = JobSetup(
        role=body.role,
        industry=body.industry,
        level=body.level,
        locale=body.language,
        mode=body.mode,
        duration_s=body.duration_minutes * 60,
        question_types=tuple(dict.fromkeys(body.question_types)),
        company=body.company_target or None,
        posting=body.job_posting or None,
        cv=body.cv_text or None,
        consent=body.consent,
        patience=body.patience,
        spoken_feedback=body.spoken_feedback,
    )
    if body.retry_of:
        earlier = (await owned(services, owner, body.retry_of.session_id)).of(JobSetup)
        record = await services.practice.starter.retry(earlier, body.retry_of.question_id, setup)
    else:
        record = await services.practice.starter.start(owner, setup, body.question_count)
    return Created(
        **dict(await token(record, services)),
        first_question=views.question(record, record.turns[0]),
        config=views.config(record),
    )


@router.get("/history")
async def history(
    services: Service,
    owner: Owner,
    limit: Annotated[int, Query(ge=1, le=100)] = 10,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    role: Annotated[str, Query(max_length=200)] = "",
) -> History:
    return report_views.history(
        await services.practice.reports.history(owner, role, limit, offset), offset
    )


@router.get("/{id}")
async def interview(record: OpenedJob, services: Service) -> Interview:
    return views.interview(record, services.work.todo(record), services.journal.now())


@router.get("/{id}/status")
async def status(record: OpenedJob, services: Service) -> Status:
    return views.status(record, services.journal.now())


@router.post("/{id}/token")
async def token(record: OpenedJob, services: Service) -> Access:
    return await sessions.token(record, services)


@router.post("/{id}/respond", openapi_extra={"requestBody": _ANSWER_BODY})
async def respond(request: Request, record: OpenedJob, services: Service) -> Reply:
    body, file = await _read_answer(request)
    responder = services.responder
    if (turn := body.turn) and responder.is_settled(record, turn):
        replied = await responder.reply(record.id, turn)
    else:
        turn = responder.open_turn(record, turn)
        answer = await _new_answer(services, record, body, file)
        try:
            replied = await responder.respond(record, turn, answer)
        except UserError as error:
            overtaken = error.code == "turn_taken" and body.turn  # perhaps by its own repeat
            if not (
                overtaken and responder.is_settled(await services.interviews.load(record.id), turn)
            ):
                raise
            replied = await responder.reply(record.id, turn)
    return views.reply(replied.of(JobSetup), turn, services.work.todo(replied))


@router.post("/{id}/skip")
async def skip(
    record: OpenedJob, services: Service, body: requests.TurnChoice | None = None
) -> Interview:
    named = body.turn if body else None
    if not (named and services.responder.is_settled(record, named)):
        turn = services.responder.open_turn(record, named)
        move = await services.interviews.plan(record, None)
        record = (await services.interviews.skip(record.id, turn, move)).of(JobSetup)
    return await interview(record, services)


@router.put("/{id}/turns/{turn}/transcript")
async def correct(
    turn: int, body: requests.Correction, record: OpenedJob, services: Service
) -> Interview:
    corrected = await services.interviews.correct(record.id, turn, body.text)
    return await interview(corrected.of(JobSetup), services)


@router.post("/{id}/turns/{turn}/redo")
async def redo(turn: int, record: OpenedJob, services: Service) -> Interview:
    reopened = await services.interviews.withdraw(record.id, turn)
    return await interview(reopened.of(JobSetup), services)


router.get("/{id}/turns/{turn}/audio", response_class=Response)(sessions.audio)


@router.put("/{id}/questions/{number}/rating")
async def rate(
    number: int, body: requests.NewRating, record: OpenedJob, services: Service
) -> Rating:
    rated = await services.interviews.rate(record, Rated(number - 1, body.relevance, body.feedback))
    return Rating(relevance=rated.relevance, feedback=rated.feedback)


@router.post("/{id}/complete")
async def complete(record: OpenedJob, services: Service) -> Report:
    return await report_views.report(services, await services.practice.reports.complete(record.id))


@router.get("/{id}/report")
async def report(record: OpenedJob, services: Service) -> Report:
    return await report_views.report(services, await services.practice.reports.current(record))


async def _read_answer(request: Request) -> tuple[requests.Response, bytes | None]:
    fields: Any
    file = None
    try:
        if "form" in request.headers.get("content-type", "").lower():
            async with request.form(max_files=1, max_fields=20) as form:
                fields = {name: value for name, value in form.items() if value != ""}
                if isinstance(upload := fields.get("audio"), UploadFile):
                    file = await upload.read()
        else:
            fields = await request.json()
    except (ValueError, RecursionError, ClientDisconnect):
        raise UserError("bad_request", "The body is neither valid JSON nor a form.") from None
    try:
        return requests.Response.model_validate(fields), file
    except ValidationError as error:
        raise invalid(error.errors()) from None


async def _new_answer(
    services: Services, record: JobRecord, body: requests.Response, file: bytes | None
) -> NewAnswer:
    if bool(body.response_text) + bool(body.audio_url) + (file is not None) > 1:
        raise UserError("invalid_request", "Send only one of response_text, audio and audio_url.")
    code = body.code if body.code and body.code.strip() else None
    if body.audio_url:
        file = services.uploads.get(record.owner, body.audio_url.removeprefix(f"{UPLOADS_PATH}/"))
    if file is not None:
        return await services.responder.hear(record, file, code)
    if not (body.response_text or code):
        raise UserError(
            "empty_answer", "The answer is empty. Send response_text, audio or audio_url."
        )
    return NewAnswer(body.response_text or "", code=code)
