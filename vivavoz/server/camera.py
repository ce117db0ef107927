"""The routes for what is sent beside the conversation: measurements, and the camera's video."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from starlette.requests import ClientDisconnect

from vivavoz.core.measurements import Reason, Sample
from vivavoz.core.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.server.access import Opened, Service
from vivavoz.server.request_checks import MAX_JSON_BYTES
from vivavoz.store.videos import Piece

MAX_BATCH = 120  # samples
MAX_PIECES = 1000  # of one part
MAX_PART_S = 3600

_BYTES = {"schema": {"type": "string", "format": "binary"}}
_PIECE_BODY = {"requestBody": {"content": {"application/octet-stream": _BYTES}}}

router = APIRouter(prefix="/api/v1/sessions")

Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Measure = Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,32}$")]
BeganMs = Annotated[int, Path(ge=0, le=10**14, description="When the part began: see /clock.")]


class ServerClock(BaseModel):
    now: float = Field(description="Seconds since the epoch.")


class NewSample(BaseModel):
    model_config = ConfigDict(extra="forbid")

    at: Number = Field(description="When its second began, on the server's clock.")
    values: dict[Measure, Number | None] = Field(max_length=32, description="Null: not measured.")
    unmeasured: dict[Measure, Reason] = Field(
        default_factory=dict, max_length=32, description="What was not tried, and why."
    )

    def of_turn(self, turn: int) -> Sample:
        values = {name: value for name, value in self.values.items() if value is not None}
        return Sample(turn, self.at, values, self.unmeasured)


class NewSamples(BaseModel):
    model_config = ConfigDict(extra="forbid")

    samples: list[NewSample] = Field(min_length=1, max_length=MAX_BATCH)


class VideoResponse(Response):
    media_type = "video/webm"


def video_url(record: Record, began_ms: int) -> str:
    return f"{router.prefix}/{record.id}/video/{began_ms}"


@router.get("/{id}/clock")
async def clock(_: Opened, services: Service) -> ServerClock:
    """Samples and video are timed by it, as the answers' words are."""
    return ServerClock(now=services.journal.now())


@router.post("/{id}/turns/{turn}/measurements", status_code=204)
async def measure(turn: int, body: NewSamples, record: Opened, services: Service) -> None:
    """For coaching: no score rests on them. A batch that is sent again changes nothing."""
    await services.camera.measure(record, turn, [each.of_turn(turn) for each in body.samples])


@router.put("/{id}/video/{began_ms}/{piece}", status_code=204, openapi_extra=_PIECE_BODY)
async def keep_piece(
    began_ms: BeganMs,
    piece: Annotated[int, Path(ge=0, lt=MAX_PIECES)],
    length_s: Annotated[float, Query(ge=0, le=MAX_PART_S, description="Of the part, so far.")],
    request: Request,
    record: Opened,
    services: Service,
) -> None:
    """The next bytes of a WebM or MP4 file. A piece that is sent again changes nothing."""
    try:
        data = await request.body()
    except ClientDisconnect:
        raise UserError("bad_request", "The piece was cut off. Send it again.") from None
    if not 0 < len(data) <= MAX_JSON_BYTES:
        raise UserError("invalid_request", f"A piece has 1 to {MAX_JSON_BYTES} bytes.")
    await services.camera.keep(record, Piece(began_ms, piece, data, length_s))


@router.get(
    "/{id}/video/{began_ms}",
    response_class=VideoResponse,
    responses={200: {"content": {"video/webm": _BYTES, "video/mp4": _BYTES}}},
)
async def play(began_ms: BeganMs, record: Opened, services: Service) -> Response:
    file, container = await services.camera.play(record, began_ms)
    return Response(file, media_type=f"video/{container}")


@router.delete("/{id}/video", status_code=204)
async def erase_video(record: Opened, services: Service) -> None:
    """No more of it is taken. The answers, their sound and the measurements stay."""
    await services.camera.erase_video(record)
