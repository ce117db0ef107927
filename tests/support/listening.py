"""The in-process `app` on a real port, for tests that need a network and a look inside."""

import asyncio
import socket
from contextlib import asynccontextmanager

import uvicorn

from vivavoz.server.transports.pinging import PingingProtocol


@asynccontextmanager
async def listening(app, **options):
    """Gives its URL."""
    options = {"lifespan": "off", "log_config": None, "ws": PingingProtocol} | options
    server = uvicorn.Server(uvicorn.Config(app.asgi, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server._serve([listener]))  # `serve` takes over the signals
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await serving


async def eventually(condition, limit_s=30):
    """The first true value of `await condition()`."""
    async with asyncio.timeout(limit_s):
        while not (value := await condition()):
            await asyncio.sleep(0.05)
    return value
