"""The routes of question sets."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.datastructures import UploadFile

from vivavoz.formats.drills import views
from vivavoz.formats.drills.files.set_fields import Id, Version, json_schema, visible
from vivavoz.formats.drills.files.sets import Checked, check_text
from vivavoz.formats.drills.format import Drills
from vivavoz.formats.drills.schemas import SetCheck, SetList, StoredSet
from vivavoz.runtime import sandbox
from vivavoz.runtime.errors import UserError
from vivavoz.server.access import Owner, running

ThisFormat = Annotated[Drills, running(Drills)]

router = APIRouter(prefix="/api/v1/questionsets")

_FILE = {"type": "string", "format": "binary"}
_SET_BODY = {
    "requestBody": {
        "content": {
            "application/yaml": {"schema": _FILE},
            "application/json": {"schema": {"type": "object"}},
            "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _FILE}}},
        }
    }
}


@router.get("/schema")
async def schema() -> dict[str, Any]:
    """Public, so that an editor can fetch it."""
    return json_schema()


@router.get("")
async def question_sets(drills: ThisFormat, owner: Owner) -> SetList:
    found = await drills.library.all(owner)
    return SetList(questionsets=[views.summary(each) for each in found])


@router.post("/check", openapi_extra=_SET_BODY)
async def check_set(request: Request, _: Owner) -> SetCheck:
    checked = await _checked(request)
    return SetCheck(faults=checked.faults, warnings=checked.warnings)


@router.post("", status_code=201, openapi_extra=_SET_BODY)
async def store_set(
    request: Request, response: Response, drills: ThisFormat, owner: Owner, replace: bool = False
) -> StoredSet:
    """`replace` puts it in the place of the same id and version, if that is still a draft."""
    checked = await _checked(request)
    new = checked.sound()
    if (
        replace
        and (old := await drills.library.find(owner, new.questionset_id, new.version)) != new
    ):
        await drills.require_unused(owner, old)
        await drills.library.put_in_place_of(owner, old, new)
    elif not await drills.library.add(owner, new):
        response.status_code = 200
    return StoredSet(**dict(views.summary(new)), warnings=checked.warnings)


@router.delete("/{questionset_id}", status_code=204)
async def delete_set(
    questionset_id: Id,
    drills: ThisFormat,
    owner: Owner,
    version: Annotated[Version | None, Query()] = None,
) -> None:
    """One that has been neither run nor assigned. Without a version, the one stored last."""
    found = await drills.library.find(owner, questionset_id, version)
    await drills.require_unused(owner, found)
    await drills.library.remove(owner, found)


async def _checked(request: Request) -> Checked:
    """The file is a form's `file`, or the body itself."""
    if not request.headers.get("content-type", "").lower().startswith("multipart/"):
        return await sandbox.documents.run(check_text, await request.body(), "questionset")
    async with request.form(max_files=1, max_fields=20) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise UserError("invalid_request", "Send the set as the form's “file”.")
        name = visible(file.filename or "")[:200] or "questionset"
        return await sandbox.documents.run(check_text, await file.read(), name)
