"""The routes of the oral gates that a student uses."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, UploadFile

from vivavoz.documents.project import read_project, read_upload
from vivavoz.interview import turns
from vivavoz.interview.gates.pack import Project
from vivavoz.interview.gates.setup import Accommodations, GateRecord, GateSetup
from vivavoz.interview.locale import Locale
from vivavoz.runtime.errors import UserError
from vivavoz.server import sessions
from vivavoz.server.access import Asking, Opened, Service, acting_for, opened, vouching_for
from vivavoz.server.bodies import body_of, read_body
from vivavoz.server.gates import grading, verdict_views, views
from vivavoz.server.schemas import oral
from vivavoz.server.schemas.requests import Name
from vivavoz.service.accounts.caller import Caller
from vivavoz.service.gates.answers import Given
from vivavoz.service.gates.voice import question_flac
from vivavoz.service.journal import refusals

router = APIRouter(prefix="/api/oral")
router.include_router(grading.router)


async def _gate(record: Opened) -> GateRecord:
    return record.of(GateSetup)


OpenedGate = Annotated[GateRecord, Depends(_gate)]


@router.get("/concepts")
async def concepts(services: Service, language: Locale = GateSetup.locale) -> list[oral.Concept]:
    return [views.concept(each) for each in services.gates.packs[language].values()]


@router.get("/levels")
async def levels(
    request: Request,
    services: Service,
    caller: Asking,
    language: Locale = GateSetup.locale,
    user_id: Annotated[Name | None, Query(alias="userId")] = None,
) -> list[oral.Standing]:
    by_user_name = user_id is not None and not caller.names_users
    owner = await (vouching_for if by_user_name else acting_for)(request, user_id)
    gates, now, practises = services.gates, services.journal.now(), _may_practise(caller, owner)
    return [
        views.standing(concept, await gates.ladder.rungs(owner, concept.id), now, practises)
        for concept in gates.packs[language].values()
    ]


@router.post("/project")
async def project(file: UploadFile) -> oral.ReadProject:
    read = await asyncio.to_thread(read_upload, await file.read())
    return oral.ReadProject(readme=read.readme, tree=list(read.tree))


@router.post("/start")
async def start(
    body: oral.Start, request: Request, services: Service, caller: Asking
) -> oral.Started:
    granted = Accommodations(**dict(body.accommodations or {}))
    speaking_for = acting_for if granted == Accommodations() else vouching_for
    owner = await speaking_for(request, body.user_id)
    setup = GateSetup(
        gate=body.assessment_type,
        concept=services.gates.concept(body.concept_id, body.language),
        locale=body.language,
        mode=body.mode,
        consent=body.consent,
        patience=body.patience,
        warm_up=body.warm_up,
        accommodations=granted,
        project=await _project(body),
    )
    record, resumed = await services.gates.ladder.start(owner, setup, _may_practise(caller, owner))
    return oral.Started(
        **dict(await sessions.token(record, services)),
        first_question=views.question(record, record.turns[-1]),
        resumed=resumed,
        practice=not record.setup.on_ladder,
    )


@router.post("/respond", openapi_extra=body_of(oral.Response))
async def respond(request: Request, services: Service) -> oral.Reply:
    body, file = await read_body(request, oral.Response, "audioBlob")
    record = (await opened(body.session_id, request, services)).of(GateSetup)
    given = Given(body.transcript_text, file, body.skip)
    return views.reply(*await services.gates.answers.respond(record, body.turn_number, given))


@router.post("/transcribe", openapi_extra=body_of(oral.OfTurn))
async def transcribe(request: Request, services: Service) -> oral.Heard:
    body, file = await read_body(request, oral.OfTurn, "audioBlob")
    record = (await opened(body.session_id, request, services)).of(GateSetup)
    if file is None:
        raise UserError("empty_answer", "Send the recording as an audioBlob file.")
    return views.heard(await services.gates.answers.transcribe(record, body.turn_number, file))


@router.post("/verdict")
async def verdict(body: oral.OfSession, request: Request, services: Service) -> oral.Verdict:
    record = (await opened(body.session_id, request, services)).of(GateSetup)
    return verdict_views.verdict(services, await services.gates.verdicts.ask(record.id))


@router.get("/sessions/{id}")
async def session(record: OpenedGate, services: Service) -> oral.Session:
    return views.session(services.gates.panel.attempt(record), services.journal.now())


@router.get("/sessions/{id}/questions/{turn}/audio", response_class=sessions.FlacResponse)
async def question_audio(turn: int, record: OpenedGate, services: Service) -> sessions.FlacResponse:
    with refusals():
        ask = turns.existing(record, turn).ask
    return sessions.FlacResponse(await question_flac(services, record, ask))


@router.post("/sessions/{id}/stop")
async def stop(record: OpenedGate, services: Service) -> oral.Session:
    return await session((await services.interviews.end(record.id)).of(GateSetup), services)


@router.post("/sessions/{id}/resume")
async def resume(record: OpenedGate, services: Service) -> oral.Session:
    return await session(await services.gates.starter.resume(record.id), services)


@router.post("/sessions/{id}/read")
async def mark_read(record: OpenedGate, services: Service) -> oral.Verdict:
    return verdict_views.verdict(services, await services.gates.verdicts.mark_read(record.id))


@router.post("/sessions/{id}/appeal")
async def appeal(body: oral.NewAppeal, record: OpenedGate, services: Service) -> oral.Verdict:
    attempt = await services.gates.verdicts.appeal(record.id, body.reason)
    return verdict_views.verdict(services, attempt)


def _may_practise(caller: Caller, owner: str) -> bool:
    """Whoever runs the server, in their own name: a wait is for students."""
    return caller.is_operator and owner == caller.owner


async def _project(body: oral.Start) -> Project | None:
    if body.assessment_type != "defense" or not body.project:
        return None
    return await asyncio.to_thread(read_project, body.project.readme, body.project.tree)
