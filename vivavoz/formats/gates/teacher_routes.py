"""The routes that change a grade or a level. No student may call them."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from vivavoz.core.marks import DecisionRequest
from vivavoz.formats.gates import schemas as oral
from vivavoz.formats.gates import verdict_views, views
from vivavoz.formats.gates.access import ThisFormat
from vivavoz.formats.gates.rules.ladder import Written
from vivavoz.formats.gates.rules.setup import GateRecord, GateSetup
from vivavoz.server.access import Asking, Service, Teacher, not_a_student, opened, vouching_for


async def _to_review(
    id: str, request: Request, services: Service, caller: Asking, _: Teacher
) -> GateRecord:
    """An admin reviews what is on anyone's ladder, since someone must be able to confirm it."""
    if caller.role == "admin":
        record = (await services.interviews.load(id)).of(GateSetup)
        if record.setup.on_ladder:
            return record
    return (await opened(id, request, services)).of(GateSetup)


ToReview = Annotated[GateRecord, Depends(_to_review)]
router = APIRouter(dependencies=[Depends(not_a_student)])


@router.post("/written")
async def written(
    body: oral.WrittenResult, request: Request, services: Service, gates: ThisFormat
) -> oral.Standing:
    owner = await vouching_for(request, body.user_id)
    concept = gates.concept_in_any_locale(body.concept_id)
    await gates.ladder.report(owner, concept.id, Written(body.kind, body.score), body.result_id)
    rungs = await gates.ladder.rungs(owner, concept.id)
    return views.standing(concept, rungs, services.journal.now(), may_practice=False)


@router.get("/sessions/{id}/review")
async def review(record: ToReview, services: Service, gates: ThisFormat) -> oral.Review:
    return verdict_views.review(services, gates.panel.attempt(await gates.grade(record.id)))


@router.post("/sessions/{id}/decision")
async def decide(
    body: oral.NewDecision, record: ToReview, services: Service, gates: ThisFormat, caller: Asking
) -> oral.Review:
    scores = {str(line): score for line, score in (body.dimension_scores or {}).items()}
    asked = DecisionRequest(caller.name, scores, None, body.result, body.reason, body.revision)
    return verdict_views.review(services, gates.panel.attempt(await gates.decide(record.id, asked)))


@router.post("/sessions/{id}/regrade")
async def regrade(
    record: ToReview, services: Service, gates: ThisFormat, body: oral.Regrade | None = None
) -> oral.Consistency:
    graded = await gates.grade(record.id)
    attempt, found = await gates.regrading.regrade(graded, body.times if body else 1)
    return verdict_views.consistency(services, attempt, found)
