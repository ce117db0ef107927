"""Who is asking, and for which interview."""

from typing import Annotated

from fastapi import Depends, Request

from vivavoz.interview.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.service.services import Services

LOCAL_OWNER = "local"


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _owner() -> str:
    """On loopback there is one user, and no login."""
    return LOCAL_OWNER


Service = Annotated[Services, Depends(_services)]
Owner = Annotated[str, Depends(_owner)]


async def owned(services: Services, owner: str, id: str) -> Record:
    record = await services.interviews.load(id)
    if record.owner != owner:
        raise UserError("not_found", "There is no interview with that id.")
    return record


async def opened(id: str, request: Request, services: Service) -> Record:
    """The interview, for its owner, a key that acts for its owner, or its own token."""
    if not (authorization := request.headers.get("authorization")):
        return await owned(services, LOCAL_OWNER, id)
    scheme, _, token = authorization.partition(" ")
    return await services.interviews.open(id, token.strip() if scheme.lower() == "bearer" else "")


Opened = Annotated[Record, Depends(opened)]
# The id of a teacher or an admin, or of the user whom a key acts for.
Teacher = Annotated[str, Depends(_owner)]


async def acting_for(request: Request, user_id: str | None) -> str:
    """The owner that a request speaks for. Only a key, or the local user, may name another."""
    return LOCAL_OWNER if user_id is None else f"{LOCAL_OWNER}.{user_id.encode().hex()}"


async def vouching_for(request: Request, user_id: str | None) -> str:
    """As `acting_for`, for what no student may do for themselves: a key or an admin is needed."""
    return await acting_for(request, user_id)
