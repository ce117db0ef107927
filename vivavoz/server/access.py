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


async def _interview(id: str, request: Request, services: Service, owner: Owner) -> Record:
    if not (authorization := request.headers.get("authorization")):
        return await owned(services, owner, id)
    scheme, _, token = authorization.partition(" ")
    return await services.interviews.open(id, token.strip() if scheme.lower() == "bearer" else "")


Opened = Annotated[Record, Depends(_interview)]
