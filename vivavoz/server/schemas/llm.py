"""The bodies of the choice of a language model. No reply has a place for a key."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from vivavoz.runtime.llm_settings import Provider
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
