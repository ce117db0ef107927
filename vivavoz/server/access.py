"""For whom a request speaks, and what it may open. `authentication` has found who is asking."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request

from vivavoz.core.owners import owner_for
from vivavoz.core.record import Record
from vivavoz.engine.format import F
from vivavoz.runtime.errors import Forbidden, UserError
from vivavoz.server.accounts.caller import Caller
from vivavoz.server.services import Services

UserId = Annotated[str | None, Query(alias="user_id", description="With a key: whom it acts for.")]


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def caller_of(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


Service = Annotated[Services, Depends(_services)]
Asking = Annotated[Caller, Depends(caller_of)]


async def acting_for(request: Request, user_id: str | None) -> str:
    """The owner that a request speaks for. Only a key, or the local user, may name another."""
    caller = await caller_of(request)
    if user_id is None:
        user_id = request.query_params.get("user_id")
    if user_id is not None and not caller.names_users:
        raise Forbidden("forbidden", "Only an API key may act for a user_id.")
    return _noted(request, owner_for(caller.owner, user_id))


async def vouching_for(request: Request, user_id: str | None) -> str:
    """As `acting_for`, for what no student may do for themselves: a key or an admin is needed.

    An admin names a user by their user name.
    """
    caller, services = await caller_of(request), await _services(request)
    await operator(caller)
    if user_id is None or caller.names_users:
        return await acting_for(request, user_id)
    return _noted(request, (await services.journal.query(services.accounts.book.named, user_id)).id)


async def operator(caller: Asking) -> None:
    if not caller.is_operator:
        raise Forbidden("forbidden", "This needs an API key or an admin.")


async def admin(caller: Asking) -> None:
    if not (caller.user and caller.role == "admin"):
        raise Forbidden("forbidden", "This needs an admin's login or key.")


async def not_a_student(caller: Asking) -> None:
    """Even with no login, a request that bears an interview's token speaks for its student."""
    if caller.kind == "local" and caller.secret is not None:
        raise Forbidden("token_only", "That token opens one interview, and nothing else.")


async def _owner(request: Request, named: UserId = None) -> str:
    return await acting_for(request, named)


Owner = Annotated[str, Depends(_owner)]


async def _teacher(caller: Asking, owner: Owner) -> str:
    if caller.role == "learner":
        raise Forbidden("forbidden", "This needs a teacher.")
    return owner


# The id of a teacher or an admin, or of the user whom a key acts for.
Teacher = Annotated[str, Depends(_teacher)]


def running(kind: type[F]) -> Any:
    """Gives a route its own format: `Annotated[Drills, running(Drills)]`."""

    async def format(services: Service) -> F:
        return services.formats[kind]

    return Depends(format)


async def owned(services: Services, owner: str, id: str) -> Record:
    record = await services.interviews.load(id)
    if record.owner != owner:
        raise _missing()
    return record


async def opened(id: str, request: Request, services: Service) -> Record:
    """The interview, for its owner, a key that acts for its owner, or its own token."""
    caller = await caller_of(request)
    if caller.grant and caller.grant.interview_id != id:
        raise UserError("bad_token", "The token is for another interview.")
    if caller.kind == "local" and caller.secret is not None:
        record = await services.interviews.open(id, caller.secret)
    else:
        record = await services.interviews.load(id)
        if not (caller.grant or caller.holds(record.owner)):
            raise _missing()
    _noted(request, record.owner)
    request.state.interview = record.id
    return record


Opened = Annotated[Record, Depends(opened)]


def _noted(request: Request, owner: str) -> str:
    request.state.owner = owner  # a reply that is kept is theirs, and is erased with them
    return owner


def _missing() -> UserError:
    return UserError("not_found", "There is no interview with that id.")
