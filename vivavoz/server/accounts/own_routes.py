"""Logging in, and one's own account and data."""

from dataclasses import asdict
from math import inf

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from vivavoz.runtime.errors import Forbidden, UserError
from vivavoz.server import views
from vivavoz.server.access import Asking, Owner, Service
from vivavoz.server.schemas import accounts as bodies
from vivavoz.store import personal
from vivavoz.store.old_scores import OldScores

router = APIRouter(prefix="/api/v1")


class ZipResponse(StreamingResponse):
    media_type = "application/zip"


@router.post("/login")
async def log_in(body: bodies.Credentials, request: Request, services: Service) -> bodies.Login:
    address = request.client.host if request.client else ""
    return _login(*await services.accounts.log_in(body.name, body.password, address))


@router.post("/logout", status_code=204)
async def log_out(caller: Asking, services: Service) -> None:
    await services.journal.query(services.accounts.book.users.log_out, caller.secret or "")


@router.get("/me")
async def me(caller: Asking, services: Service) -> bodies.Me:
    kept = asdict(services.accounts.privacy.retention) | {"video": services.camera.kept_days}
    return bodies.Me(
        name=caller.user.name if caller.user else None,
        role=caller.role,
        kept_days=bodies.KeptDays(**{k: None if days == inf else days for k, days in kept.items()}),
    )


@router.put("/me/password")
async def change_password(
    body: bodies.PasswordChange, caller: Asking, services: Service
) -> bodies.Login:
    """Ends every login of the user's, and gives a new one."""
    if not (user := caller.user):
        raise Forbidden("forbidden", "The local user has no password.")
    accounts = services.accounts
    await accounts.confirm(user, body.password)
    password_hash = await accounts.hashed(body.new_password)
    await services.journal.query(accounts.book.users.set_password, user.id, password_hash)
    return _login(*await accounts.new_login(user))


@router.get("/me/old-scores")
async def old_scores(owner: Owner, services: Service) -> list[bodies.OldScore]:
    """The results of interviews whose words have expired, newest first."""
    found = await services.journal.query(OldScores(services.store.engine).of, owner)
    return [
        bodies.OldScore.model_validate(asdict(each) | {"session_id": each.id}) for each in found
    ]


@router.get("/me/export", response_class=ZipResponse)
async def export(owner: Owner, caller: Asking, services: Service) -> ZipResponse:
    """Everything that is stored of the user."""
    if caller.kind != "local":
        await services.limiter.take(f"export {owner}", 10, 60 * 60)
    await services.recordings.flush()
    headers = {"Content-Disposition": 'attachment; filename="vivavoz.zip"'}
    return ZipResponse(personal.export(services.store, owner), headers=headers)


@router.post("/me/erase", status_code=204)
async def erase(
    body: bodies.Confirmation, request: Request, owner: Owner, caller: Asking, services: Service
) -> None:
    """Everything that is stored of the user, with their account. A login gives its password."""
    accounts = services.accounts
    if caller.kind == "key" and owner == caller.owner:
        raise UserError("invalid_request", "user_id: name the user to erase")
    if caller.kind == "login" and caller.user:
        await accounts.confirm(caller.user, body.password)
        await services.journal.query(accounts.book.require_another_admin, caller.user)
    request.state.owner = caller.owner  # a reply that is kept must not name who was erased
    await accounts.privacy.erase(owner)


def _login(token: str, expires_at: float) -> bodies.Login:
    return bodies.Login(token=token, expires_at=views.moment(expires_at))
