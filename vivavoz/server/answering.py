"""An answer that comes whole over REST, typed or as a file, whatever the format."""

from collections.abc import Awaitable, Callable

from fastapi import Request

from vivavoz.interview.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.server.bodies import body_of, read_body
from vivavoz.server.extras import UPLOADS_PATH
from vivavoz.server.schemas import requests
from vivavoz.service.interviews import NewAnswer
from vivavoz.service.services import Services

ANSWER_BODY = body_of(requests.Response)


async def read_answer(request: Request) -> tuple[requests.Response, bytes | None]:
    return await read_body(request, requests.Response, "audio")


async def new_answer(
    services: Services, record: Record, body: requests.Response, file: bytes | None
) -> NewAnswer:
    if bool(body.response_text) + bool(body.audio_url) + (file is not None) > 1:
        raise UserError("invalid_request", "Send only one of response_text, audio and audio_url.")
    code = body.code if body.code and body.code.strip() else None
    if body.audio_url:
        id = body.audio_url.removeprefix(f"{UPLOADS_PATH}/")
        file = await services.uploads.file(record.owner, id)
    if file is not None:
        return await services.responder.hear(record, file, code)
    if not (body.response_text or code):
        raise UserError(
            "empty_answer", "The answer is empty. Send response_text, audio or audio_url."
        )
    return NewAnswer(body.response_text or "", code=code)


async def once(
    services: Services,
    record: Record,
    named: int | None,
    answer: Callable[[], Awaitable[NewAnswer]],
    patient: bool = True,
) -> tuple[Record, int]:
    """The record to reply from, and the turn. A turn that is named again gets its first reply."""
    responder = services.responder
    if named and responder.is_settled(record, named):
        return await responder.reply(record.id, named), named
    turn = responder.open_turn(record, named)
    try:
        return await responder.respond(record, turn, await answer(), patient), turn
    except UserError as error:
        overtaken = error.code == "turn_taken" and named  # perhaps by its own repeat
        if overtaken and responder.is_settled(await services.interviews.load(record.id), turn):
            return await responder.reply(record.id, turn), turn
        raise
