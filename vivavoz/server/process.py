"""Uvicorn, as a server and a worker each need it."""

import asyncio
import logging
import signal
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from types import FrameType
from typing import Any

import uvicorn
from fastapi import FastAPI

from vivavoz.server import operations
from vivavoz.server.authentication import Authentication
from vivavoz.server.errors import handle_errors
from vivavoz.server.services import Services
from vivavoz.server.transports.pinging import PingingProtocol

log = logging.getLogger(__name__)

# Above the socket's own limit, so that a frame somewhat too large gets an error and not a close.
MAX_SOCKET_BYTES = 16 * 2**20
_LOGGING: dict[str, Any] = {"log_config": None, "log_level": "warning"}  # through our own handler


class DrainingServer(uvicorn.Server):
    """After SIGTERM it says that it is not ready, and serves on until its calls have ended."""

    def __init__(self, app: FastAPI, **options: Any) -> None:
        config = uvicorn.Config(
            app,
            ws=PingingProtocol,
            ws_max_size=MAX_SOCKET_BYTES,
            ws_per_message_deflate=False,  # audio does not compress, and trying costs time
            timeout_graceful_shutdown=5,
            **_LOGGING | options,
        )
        super().__init__(config)
        self._state = app.state
        self._patience_s = self._since = 0.0

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        is_first_term = sig == signal.SIGTERM and not self.should_exit
        self._patience_s = self._state.services.settings.process.drain_s if is_first_term else 0.0
        super().handle_exit(sig, frame)

    async def on_tick(self, counter: int) -> bool:
        if not await super().on_tick(counter):
            return False
        services = self._state.services
        calls = services.call_queue.calls
        now = asyncio.get_running_loop().time()
        if not services.draining:
            services.draining, self._since = True, now
            log.info("Stopping", extra={"calls": calls})
        return not calls or now >= self._since + self._patience_s


class _Probes(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # they are the worker's


@asynccontextmanager
async def probes(services: Services, listener: socket.socket | None) -> AsyncIterator[None]:
    """A worker's health and metrics."""
    if not listener:
        yield
        return
    app = FastAPI(openapi_url=None)
    app.state.services = services
    app.add_middleware(Authentication)
    handle_errors(app)
    app.include_router(operations.router)
    server = _Probes(uvicorn.Config(app, **_LOGGING))
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await serving
