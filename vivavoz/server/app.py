"""The web application."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.formparsers import MultiPartParser
from starlette.types import ASGIApp, Receive, Scope, Send

from vivavoz.server import accounts, classes, extras, llm, operations, sessions, users
from vivavoz.server.authentication import protect
from vivavoz.server.drills import routes as drills
from vivavoz.server.errors import handle_errors
from vivavoz.server.gates import judging
from vivavoz.server.gates import routes as gates
from vivavoz.server.job import routes as job
from vivavoz.server.openapi import describe
from vivavoz.server.request_checks import MAX_UPLOAD_BYTES
from vivavoz.server.transports import socket, telephone, webrtc
from vivavoz.service.live.call_queue import CallQueue
from vivavoz.service.services import Services

ROUTES = (
    job,
    gates,
    judging,
    drills,
    sessions,
    socket,
    webrtc,
    telephone,
    accounts,
    classes,
    users,
    llm,
    extras,
    operations,
)
_STATIC = Path(__file__).parent.parent / "static"

# A larger upload would be spooled to a temporary file: a CV or a voice on disk, in the clear.
MultiPartParser.spool_max_size = MAX_UPLOAD_BYTES
# Windows may say text/plain, and a browser then refuses the module.
mimetypes.add_type("text/javascript", ".js")


def create_app(services: Services) -> FastAPI:
    """Its lifespan runs `services.running()`."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            yield

    # The interactive docs pages load their scripts from a CDN.
    app = FastAPI(
        title="Vivavoz",
        version=version("vivavoz"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    app.state.call_queue = CallQueue(services)
    protect(app)
    handle_errors(app)
    for routes in ROUTES:
        app.include_router(routes.router)
    describe(app)
    # As the fallback and not a mount, so that a known route with a wrong method still gives 405.
    app.router.default = _pages(app)
    return app


def _pages(app: FastAPI) -> ASGIApp:
    files, not_found = StaticFiles(directory=_STATIC, html=True), app.router.default

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope.get("method") in ("GET", "HEAD")
        await (files if is_page else not_found)(scope, receive, send)

    return serve
