"""The live socket: audio as binary frames, and events as text ones."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from vivavoz.engine.live import events
from vivavoz.server.schemas.socket import json_schema
from vivavoz.server.transports.pinging import EXTENSION, PingingProtocol
from vivavoz.server.transports.wire import Gone, carry, greet, parse

router = APIRouter()

STUCK_S = 15.0  # a client that takes nothing for this long has stopped reading
MAX_UNSENT = 5_000  # frames


@router.get("/api/v1/socket/schema")
async def socket_schema() -> dict[str, Any]:
    """A JSON Schema of the call's events: see ClientEvent and ServerEvent in its $defs."""
    return json_schema()


@router.websocket("/api/v1/sessions/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    wire, state = SocketWire(socket), socket.app.state
    await carry(wire, greet(wire, state.services, id), state)


class SocketWire:
    patience_s = 20.0  # TCP loses nothing, so the line is worth waiting for

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._waiting: asyncio.Queue[events.Outgoing | int] = asyncio.Queue()
        self._protocol: PingingProtocol | None = socket.scope.get("extensions", {}).get(EXTENSION)

    @property
    def has_hung_up(self) -> bool:
        return bool(self._protocol and self._protocol.disconnected)

    async def ping(self) -> None:
        if self._protocol:
            await self._protocol.ping()

    async def receive(self) -> bytes | events.Incoming:
        return parse(await self.next_frame())

    async def next_frame(self) -> bytes | str:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise Gone
        audio: bytes | None = message.get("bytes")
        return message.get("text") or "" if audio is None else audio

    def send(self, message: events.Outgoing) -> None:
        if self._waiting.qsize() < MAX_UNSENT:
            self._waiting.put_nowait(message)

    def close(self, code: int) -> None:
        self._waiting.put_nowait(code)

    async def deliver(self) -> None:
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            while True:
                message = await self._waiting.get()
                async with asyncio.timeout(STUCK_S):
                    if isinstance(message, int):
                        return await self._socket.close(message)
                    if isinstance(message, bytes):
                        await self._socket.send_bytes(message)
                    else:
                        await self._socket.send_json(message)
        return None
