"""What classes and the formats that they set both send and say."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, StringConstraints
from pydantic.alias_generators import to_camel
from pydantic_core.core_schema import CoreSchema, no_info_after_validator_function

from vivavoz.core.marks import Result
from vivavoz.core.moves import Patience
from vivavoz.server.schemas.requests import Body


class Offered:
    """Marks a string that has to be one of `values`, which the formats supply."""

    def __init__(self) -> None:
        self.values: list[str] = []

    def __get_pydantic_core_schema__(
        self, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return no_info_after_validator_function(self._checked, handler(source))

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, object]:
        return {"type": "string", "enum": self.values}

    def _checked(self, value: str) -> str:
        if value not in self.values:
            raise ValueError(f"give one of {', '.join(self.values)}")
        return value


KINDS, RUBRIC_LINES = Offered(), Offered()
Kind = Annotated[str, KINDS]  # of assignment
RubricLine = Annotated[str, RUBRIC_LINES]

MAX_EXTRA_TIME = 3
Reason = Annotated[str, StringConstraints(max_length=2000)]


class In(Body):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)


class Out(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)


class Project(In):
    readme: str = ""
    tree: str | list[str] = ""  # paths, or the output of `tree`


class ReadProject(Out):
    readme: str
    tree: list[str]


class Decision(Out):
    at: datetime
    by: str
    kind: Literal["confirmed", "overridden", "appealed", "released", "unreleased"]
    result: Result | None = None
    dimension_scores: dict[str, float] = {}
    reason: str = ""


class Start(Body):
    mode: Literal["text", "audio"] = "audio"
    consent: bool = False  # to keeping the audio, without which there are no clips
    patience: Patience = "normal"
    warm_up: bool = False
    project: Project | None = None  # for a defence


class Opened(BaseModel):
    """With these, the format's own routes, and the live socket, do the rest."""

    session_id: str
    token: str
    expires_at: datetime
    kind: Kind
    resumed: bool = False


class Clip(BaseModel):
    """What a rubric line quotes or, if it quotes nothing, each whole answer."""

    line: RubricLine
    turn: int
    text: str
    audio_url: str | None  # None if it was typed, or not kept
    start_s: float | None
    end_s: float | None
