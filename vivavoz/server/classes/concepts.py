"""The routes by which a teacher writes her own concepts."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile

from vivavoz.documents.drafts import findings
from vivavoz.interview.classes.drafts import Draft
from vivavoz.interview.gates.setup import GateSetup
from vivavoz.interview.locale import Locale
from vivavoz.server.access import Service, Teacher
from vivavoz.server.classes import views
from vivavoz.server.classes.owned import OwnedDraft
from vivavoz.server.classes.student import choices
from vivavoz.server.schemas import classes as out

router = APIRouter(prefix="/concepts")

_NAME_CHARACTERS = 200


@router.post("/drafts", status_code=201)
async def draft_concepts(
    file: UploadFile,
    owner: Teacher,
    services: Service,
    language: Annotated[Locale, Form()] = GateSetup.locale,
) -> out.Drafted:
    """From notes (PDF, DOCX, Markdown) or from a question list (CSV, XLSX)."""
    name, authoring = (file.filename or "notes")[-_NAME_CHARACTERS:], services.classes.authoring
    drafts, reason = await authoring.draft(owner, await file.read(), name, language)
    return out.Drafted(
        concepts=[await own_concept(each) for each in drafts], fallback_reason=reason
    )


@router.get("")
async def own_concepts(owner: Teacher, services: Service) -> list[out.ConceptSummary]:
    return [_summary(draft) for draft in await services.classes.authoring.all(owner)]


@router.post("", status_code=201)
async def add_concept(body: out.NewConcept, owner: Teacher, services: Service) -> out.OwnConcept:
    return await own_concept(
        await services.classes.authoring.add(owner, body.language, body.wording)
    )


@router.get("/{concept_id}")
async def own_concept(draft: OwnedDraft) -> out.OwnConcept:
    problems, advice = (
        [out.Problem(field=fault.field, code=fault.code, message=fault.problem) for fault in faults]
        for faults in await asyncio.to_thread(findings, draft)
    )
    summary = dict(_summary(draft))
    return out.OwnConcept(**summary, wording=draft.wording, problems=problems, advice=advice)


@router.put("/{concept_id}")
async def edit_concept(body: out.Edit, draft: OwnedDraft, services: Service) -> out.OwnConcept:
    return await own_concept(await services.classes.authoring.edit(draft, body.wording))


@router.delete("/{concept_id}", status_code=204)
async def delete_concept(draft: OwnedDraft, services: Service) -> None:
    await services.classes.authoring.remove(draft)


@router.post("/{concept_id}/approve")
async def approve_concept(
    body: out.Approval, draft: OwnedDraft, services: Service
) -> out.OwnConcept:
    return await own_concept(await services.classes.authoring.approve(draft, body.revision))


@router.post("/{concept_id}/redraft")
async def redraft_concept(draft: OwnedDraft, services: Service) -> out.OwnConcept:
    return await own_concept(await services.classes.authoring.redraft(draft))


@router.post("/{concept_id}/try")
async def try_concept(
    draft: OwnedDraft, services: Service, body: out.Trial | None = None
) -> out.Opened:
    body = body or out.Trial()
    record = await services.classes.student_side.trial(draft, body.kind, await choices(body))
    return await views.opened(services, record)


def _summary(draft: Draft) -> out.ConceptSummary:
    return out.ConceptSummary(
        concept_id=draft.id,
        name=draft.wording["name"],
        language=draft.locale,
        state=draft.state,
        source=draft.source,
        passage=draft.passage.text,
        drafted_by=draft.drafted_by,
        revision=draft.revision,
    )
