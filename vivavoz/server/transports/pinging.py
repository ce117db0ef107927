"""Uvicorn's WebSocket, with a ping that the application can send. ASGI has none."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

EXTENSION = "vivavoz.ping"
_PAYLOAD = b"vivavoz"


class PingingProtocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        self._pong = asyncio.Event()
        self._pong.set()
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[EXTENSION] = self

    def handle_pong(self, event: Frame) -> None:
        if event.data == _PAYLOAD:
            self._pong.set()
        super().handle_pong(event)

    async def ping(self) -> None:
        """Each is written, since only a write finds that the other end has left unread audio."""
        self._pong.clear()
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_ping(_PAYLOAD)
            self.transport.write(b"".join(self.conn.data_to_send()))
        await self._pong.wait()
