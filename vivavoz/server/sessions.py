"""The routes that every format shares."""

import re
from typing import Annotated

from fastapi import APIRouter, Header, Response

from vivavoz.core.record import Record
from vivavoz.documents.project import read_project
from vivavoz.engine.assignable import Choices
from vivavoz.runtime import sandbox
from vivavoz.runtime.errors import Forbidden, UserError
from vivavoz.server import views
from vivavoz.server.access import Asking, Opened, Service, not_a_student
from vivavoz.server.accounts.caller import Caller
from vivavoz.server.errors import error_response
from vivavoz.server.schemas import assigned
from vivavoz.server.schemas.common import Access
from vivavoz.server.services import Services

router = APIRouter(prefix="/api/v1/sessions")

_RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


@router.post("/{id}/token")
async def renew(record: Opened, services: Service, caller: Asking) -> Access:
    """A new token. Where there are logins, a token gets only itself back: it cannot live on."""
    if caller.grant and caller.secret:
        expires_at = views.moment(caller.grant.expires_at)
        return Access(session_id=record.id, token=caller.secret, expires_at=expires_at)
    return await token(record, services)


async def token(record: Record, services: Services) -> Access:
    secret, expires_at = await services.accounts.new_token(record)
    return Access(session_id=record.id, token=secret, expires_at=views.moment(expires_at))


async def erase(record: Record, services: Services, caller: Caller) -> None:
    if caller.grant:
        raise Forbidden("token_only", "That token opens one interview, and cannot erase it.")
    await not_a_student(caller)
    if record.setup.withheld:
        raise Forbidden("forbidden", "A class's attempt is erased with its student, or its class.")
    await services.accounts.privacy.erase_one(record)


class FlacResponse(Response):
    media_type = "audio/flac"


@router.get("/{id}/turns/{turn}/audio", response_class=FlacResponse)
async def audio(
    turn: int, record: Opened, services: Service, range: Annotated[str, Header()] = ""
) -> Response:
    recording = views.kept_recording(record, turn)
    if not (flac := await services.recordings.flac(record, recording) if recording else None):
        raise UserError("not_found", f"No recording of turn {turn} was kept.")
    return _ranged(flac, range)


def _ranged(flac: bytes, header: str) -> Response:
    """Starlette serves ranges only from a file, and this is never one in the clear."""
    size, headers = len(flac), {"Accept-Ranges": "bytes"}
    wanted = _RANGE.fullmatch(header)
    if not wanted or not any(wanted.groups()):
        return Response(flac, 200, headers, "audio/flac")
    first, last = wanted.groups()
    start = int(first) if first else max(size - int(last), 0)
    stop = min(int(last) + 1, size) if first and last else size
    if start >= stop:
        message = f"The recording has {size} bytes."
        return error_response("bad_range", message, headers={"Content-Range": f"bytes */{size}"})
    headers["Content-Range"] = f"bytes {start}-{stop - 1}/{size}"
    return Response(flac[start:stop], 206, headers, "audio/flac")


async def opened(
    services: Services, record: Record, kind: str, resumed: bool = False
) -> assigned.Opened:
    return assigned.Opened(**dict(await token(record, services)), kind=kind, resumed=resumed)


async def choices(body: assigned.Start) -> Choices:
    project = None
    if body.project:
        project = await sandbox.documents.run(read_project, body.project.readme, body.project.tree)
    return Choices(body.mode, body.consent, body.patience, body.warm_up, project)
