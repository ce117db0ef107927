"""The routes of a job interview."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from vivavoz.interview.entries import Rated
from vivavoz.interview.job.setup import JobRecord, JobSetup
from vivavoz.server import sessions
from vivavoz.server.access import Asking, Opened, Owner, Service, acting_for, owned
from vivavoz.server.answering import ANSWER_BODY, new_answer, once, read_answer
from vivavoz.server.job import report_views, views
from vivavoz.server.schemas import requests
from vivavoz.server.schemas.interview import Access, Created, Interview, Reply, Status
from vivavoz.server.schemas.report import History, Rating, Report

router = APIRouter(prefix="/api/v1/interviews")


async def _job(record: Opened) -> JobRecord:
    return record.of(JobSetup)


OpenedJob = Annotated[JobRecord, Depends(_job)]


@router.post("", status_code=201)
async def create(body: requests.NewInterview, request: Request, services: Service) -> Created:
    owner = await acting_for(request, body.user_id)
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
        **dict(await sessions.token(record, services)),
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
    page = await services.practice.reports.history(owner, role, limit, offset)
    return report_views.history(services, page, offset)


@router.get("/{id}")
async def interview(record: OpenedJob, services: Service) -> Interview:
    return views.interview(record, services.work.todo(record), services.journal.now())


@router.get("/{id}/status")
async def status(record: OpenedJob, services: Service) -> Status:
    return views.status(record, services.journal.now())


@router.post("/{id}/token")
async def token(record: OpenedJob, services: Service, caller: Asking) -> Access:
    return await sessions.renew(record, services, caller)


@router.post("/{id}/respond", openapi_extra=ANSWER_BODY)
async def respond(request: Request, record: OpenedJob, services: Service) -> Reply:
    body, file = await read_answer(request)
    replied, turn = await once(
        services,
        record,
        body.turn,
        lambda: new_answer(services, record, body, file),
        body.wait_for_grade,
    )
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


router.get("/{id}/turns/{turn}/audio", response_class=sessions.FlacResponse)(sessions.audio)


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
