from functools import partial

from fastapi import APIRouter, Request
from vivavoz.formats.pitch.rules import PitchSetup, opening, score

from vivavoz.engine.answering import Sent
from vivavoz.server import answers, sessions
from vivavoz.server.access import Opened, Owner, Service
from vivavoz.server.schemas.common import Access

router = APIRouter(prefix="/api/v1/pitches")


@router.post("", status_code=201)
async def start(product: str, owner: Owner, services: Service) -> Access:
    setup = PitchSetup(product=product, locale="en")
    return await sessions.token(await services.begin(owner, setup, opening(setup)), services)


@router.post("/{id}/respond", openapi_extra=answers.ANSWER_BODY)
async def respond(request: Request, record: Opened, services: Service) -> int | None:
    record = record.of(PitchSetup)  # another format's id gives 404
    body, file = await answers.read_answer(request)
    answer = partial(answers.new_answer, services, record, body, file)
    sent = Sent(body.turn, body.revision, answer, body.response_text)
    graded = (await services.answering.take_graded(record, sent)).record
    return None if graded.is_withheld else score(graded)
