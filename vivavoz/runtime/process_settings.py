"""How a server or a worker logs and stops. docs/deployment.md describes them."""

from typing import Literal

from pydantic import Field

from vivavoz.runtime.variables import Variables


class ProcessSettings(Variables):
    log_format: Literal["text", "json"] = "text"
    drain_s: float = Field(20.0, ge=0)
