"""WebRTC's signalling: one request takes the offer and gives the answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from fastapi import APIRouter, FastAPI, Request
from pydantic import BaseModel, Field

from vivavoz.runtime.errors import TooMany, UserError
from vivavoz.runtime.transport_settings import WebrtcSettings
from vivavoz.server.access import Opened, Service
from vivavoz.server.transports.webrtc_ice import IceServer, ice_servers, keep_to_loopback
from vivavoz.server.transports.webrtc_peer import Peer
from vivavoz.server.transports.wire import HELLO_S, carry, greet

MAX_SDP_CHARS = 32_000  # a browser's offer with video is a quarter of this
MAX_PEERS_PER_INTERVIEW = 6
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}

_calls: dict[asyncio.Task[None], str] = {}  # each with its interview


class Offer(BaseModel):
    type: Literal["offer"] = "offer"
    sdp: str = Field(max_length=MAX_SDP_CHARS)


class SdpAnswer(BaseModel):
    type: Literal["answer"] = "answer"
    sdp: str


class IceConfiguration(BaseModel):
    ice_servers: list[IceServer]


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    """No request waits on these calls, so the web server knows nothing of them."""
    yield
    for task in _calls:
        task.cancel()
    await asyncio.gather(*_calls, return_exceptions=True)


router = APIRouter(prefix="/api/v1/sessions/{id}/webrtc", lifespan=_lifespan)


@router.get("", response_model_exclude_none=True)
async def webrtc_configuration(record: Opened, services: Service) -> IceConfiguration:
    return IceConfiguration(ice_servers=_ice_servers(services.settings.webrtc, record.id))


@router.post("")
async def webrtc_offer(
    offer: Offer, record: Opened, services: Service, request: Request
) -> SdpAnswer:
    servers = _ice_servers(services.settings.webrtc, record.id)
    if list(_calls.values()).count(record.id) >= MAX_PEERS_PER_INTERVIEW:
        raise TooMany("too_many_offers", "This interview has too many offers open.", HELLO_S)
    ends = {request.url.hostname, request.client and request.client.host}
    keep_to_loopback.set(ends <= _LOOPBACK and not servers)

    peer, state = Peer(servers), request.app.state
    answering = asyncio.create_task(peer.answer(offer.sdp))

    async def run() -> None:
        try:
            await asyncio.wait([answering])
            if not answering.exception():
                await carry(peer, greet(peer, services, record.id), state)
        finally:
            await peer.hang_up()

    call = asyncio.create_task(run())
    _calls[call] = record.id
    call.add_done_callback(_calls.pop)
    return SdpAnswer(sdp=await answering)


def _ice_servers(settings: WebrtcSettings, interview_id: str) -> list[IceServer]:
    if not settings.webrtc:
        raise UserError("not_found", "WebRTC is switched off on this server. Use the socket.")
    return ice_servers(settings, interview_id)
