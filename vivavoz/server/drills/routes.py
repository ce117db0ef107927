"""The routes of a drill."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from vivavoz.documents.set_fields import Id, Version
from vivavoz.documents.sets import Finding, check_values
from vivavoz.interview.drills.setup import DrillRecord, DrillSetup
from vivavoz.server import answering, sessions
from vivavoz.server.access import Opened, Owner, Service, acting_for
from vivavoz.server.drills import sets, views
from vivavoz.server.schemas import drills as out
from vivavoz.server.schemas.requests import TurnChoice
from vivavoz.service.drills.drills import held, require_over
from vivavoz.service.interviews import NewAnswer

PATH = "/api/v1/drills"

router = APIRouter()
router.include_router(sets.router)


async def _drill(record: Opened) -> DrillRecord:
    return record.of(DrillSetup)


OpenedDrill = Annotated[DrillRecord, Depends(_drill)]


@router.post(PATH, status_code=201)
async def start_drill(body: out.NewDrill, request: Request, services: Service) -> out.DrillCreated:
    owner, library = await acting_for(request, body.user_id), services.drills.library
    warnings: list[Finding] = []
    if body.questionset_id:
        question_set = await library.find(owner, body.questionset_id, body.version)
    else:
        checked = await asyncio.to_thread(check_values, body.questionset, "questionset")
        question_set, warnings = checked.sound(), checked.warnings
        await library.add(owner, question_set)
    record = await services.drills.start(owner, question_set, body.mode, body.consent)
    return out.DrillCreated(
        **dict(await sessions.token(record, services)),
        first_question=views.question(record, record.turns[0]),
        questionset=views.summary(question_set),
        warnings=warnings,
    )


@router.get(PATH)
async def attempts(
    services: Service,
    owner: Owner,
    questionset_id: Annotated[Id, Query()],
    version: Annotated[Version | None, Query()] = None,
    limit: Annotated[int, Query(ge=1, le=50)] = 10,
) -> out.DrillAttempts:
    question_set = await services.drills.library.find(owner, questionset_id, version)
    records = await services.drills.attempts(owner, question_set, limit)
    return out.DrillAttempts(
        questionset=views.summary(question_set),
        attempts=[await transcript(record, services) for record in records],
    )


@router.get(PATH + "/{id}")
async def drill(record: OpenedDrill, services: Service) -> out.Drill:
    return views.drill(record, services.journal.now())


@router.post(PATH + "/{id}/clock")
async def start_clock(record: OpenedDrill, services: Service) -> out.Drill:
    return await drill(await services.drills.start_clock(record.id), services)


@router.post(PATH + "/{id}/respond", openapi_extra=answering.ANSWER_BODY)
async def respond(request: Request, record: OpenedDrill, services: Service) -> out.DrillReply:
    body, file = await answering.read_answer(request)
    arrived_at = services.journal.now()

    async def answer() -> NewAnswer:
        words_only = body.model_copy(update={"code": None})  # code would get round the rules
        return held(
            record, await answering.new_answer(services, record, words_only, file), arrived_at
        )

    replied, turn = await answering.once(services, record, body.turn, answer)
    return views.reply(replied.of(DrillSetup), turn)


@router.post(PATH + "/{id}/skip")
async def skip(record: OpenedDrill, services: Service, body: TurnChoice | None = None) -> out.Drill:
    named = body.turn if body else None
    if not (named and services.responder.is_settled(record, named)):
        record = await services.drills.skip(record, services.responder.open_turn(record, named))
    return await drill(record, services)


@router.post(PATH + "/{id}/complete")
async def complete(record: OpenedDrill, services: Service) -> out.DrillTranscript:
    return await transcript((await services.interviews.end(record.id)).of(DrillSetup), services)


@router.get(PATH + "/{id}/transcript")
async def transcript(record: OpenedDrill, services: Service) -> out.DrillTranscript:
    require_over(record)
    # Measuring a hundred answers would hold up the live calls.
    return await asyncio.to_thread(views.for_candidate, record, services.work.todo(record))


@router.post(PATH + "/{id}/grades")
async def grade(record: OpenedDrill, services: Service) -> out.DrillTranscript:
    return await transcript(await services.drills.grade(record.id), services)
