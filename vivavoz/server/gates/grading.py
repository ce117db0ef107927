"""The routes that change a grade or a level. No student may call them."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from vivavoz.interview.gates.ladder import Written
from vivavoz.interview.gates.setup import GateRecord, GateSetup
from vivavoz.server.access import Asking, Service, Teacher, not_a_student, opened, vouching_for
from vivavoz.server.gates import verdict_views, views
from vivavoz.server.schemas import oral
from vivavoz.service.accounts.caller import Caller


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
async def written(body: oral.WrittenResult, request: Request, services: Service) -> oral.Standing:
    owner, gates = await vouching_for(request, body.user_id), services.gates
    concept = gates.concept_in_any_locale(body.concept_id)
    await gates.ladder.report(owner, concept.id, Written(body.kind, body.score), body.result_id)
    rungs = await gates.ladder.rungs(owner, concept.id)
    return views.standing(concept, rungs, services.journal.now(), may_practice=False)


@router.get("/sessions/{id}/review")
async def review(record: ToReview, services: Service) -> oral.Review:
    return verdict_views.review(services, await services.gates.verdicts.graded(record.id))


@router.post("/sessions/{id}/decision")
async def decide(
    body: oral.NewDecision, record: ToReview, services: Service, caller: Asking
) -> oral.Review:
    attempt = await services.gates.verdicts.decide(
        record.id, name_of(caller), body.dimension_scores, body.result, body.reason
    )
    return verdict_views.review(services, attempt)


@router.post("/sessions/{id}/regrade")
async def regrade(
    record: ToReview, services: Service, body: oral.Regrade | None = None
) -> oral.Consistency:
    attempt, found = await services.gates.verdicts.regrade(record.id, body.times if body else 1)
    return verdict_views.consistency(services, attempt, found)


def name_of(caller: Caller) -> str:
    return caller.user.name if caller.user else caller.owner
