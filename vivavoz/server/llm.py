"""Choosing the language model, for the local user or an admin."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, StringConstraints

from vivavoz.runtime.errors import Forbidden
from vivavoz.runtime.llm_settings import Choice, Endpoint, Provider
from vivavoz.runtime.providers import is_elsewhere
from vivavoz.server.access import Asking, Service, not_a_student
from vivavoz.server.schemas.requests import Body


class LlmChoice(Body):
    provider: Provider
    key: str = Field("", max_length=4000, repr=False, description="A saved key is never reused.")
    base_url: Annotated[str, StringConstraints(max_length=2000)] = ""  # these two for `compatible`
    model: Annotated[str, StringConstraints(max_length=200)] = ""


class SavedLlm(BaseModel):
    provider: Provider
    base_url: str | None
    model: str | None
    has_key: bool


class LlmInUse(BaseModel):
    provider: str
    model: str
    host: str
    elsewhere: bool  # not on the server's own machine


class LlmState(BaseModel):
    source: Literal["none", "page", "variables"]  # `variables` with no models: VIVAVOZ_LLM=off
    models: list[LlmInUse]
    saved: SavedLlm | None
    vendor_hosts: dict[str, str]  # where each vendor's key would go


async def _in_charge(caller: Asking) -> None:
    """The local user is an admin. A teacher's key must not redirect everyone's answers."""
    await not_a_student(caller)
    if caller.role != "admin":
        raise Forbidden("forbidden", "This needs an admin's login or key.")


router = APIRouter(prefix="/api/v1/llm", dependencies=[Depends(_in_charge)])


@router.get("")
async def llm_state(services: Service) -> LlmState:
    switch = services.llm_switch
    saved, variables = await switch.saved(), switch.variables
    return LlmState(
        source="variables" if switch.is_fixed else "page" if saved else "none",
        models=list(map(_in_use, services.llm.asker.endpoints if services.llm else ())),
        saved=_saved(saved) if saved else None,
        vendor_hosts={
            "anthropic": str(variables.anthropic_base_url.host),
            "openai": str(variables.openai_base_url.host),
        },
    )


@router.put("")
async def choose_llm(body: LlmChoice, services: Service) -> LlmState:
    """Tests the choice, and only then saves it and puts it to use."""
    await services.llm_switch.choose(
        Choice.typed(body.provider, body.key, body.base_url, body.model)
    )
    return await llm_state(services)


@router.delete("")
async def remove_llm(services: Service) -> LlmState:
    await services.llm_switch.remove()
    return await llm_state(services)


@router.post("/test")
async def test_llm(services: Service) -> LlmState:
    """Tests the models in use."""
    await services.llm_switch.test()
    return await llm_state(services)


def _in_use(endpoint: Endpoint) -> LlmInUse:
    return LlmInUse(
        provider=endpoint.provider,
        model=endpoint.model,
        host=str(endpoint.url.host),
        elsewhere=is_elsewhere(endpoint.url),
    )


def _saved(choice: Choice) -> SavedLlm:
    return SavedLlm(
        provider=choice.provider,
        base_url=str(choice.url) if choice.url else None,
        model=choice.model,
        has_key=choice.key is not None,
    )
