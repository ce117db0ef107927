"""Stands before every route and socket: who may call, how much they may send, and page security."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vivavoz.server.errors import error_response

MAX_JSON_BYTES = 2 * 2**20
MAX_UPLOAD_BYTES = 64 * 2**20

_LOOPBACK = re.compile(r"(localhost|127(\.[0-9]{1,3}){3}|\[::1\])(:[0-9]{1,5})?")
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
}


class Guard:
    """With no login, only these checks keep other sites in the user's browser away from their data.

    The Host check stops DNS rebinding. The Origin check stops cross-site requests and sockets.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        if not (refusal := _refusal(headers)):
            if scope["type"] == "http":
                receive, send = _limited(receive, _limit(headers)), _secured(send, scope, headers)
            return await self._app(scope, receive, send)
        if scope["type"] == "websocket":  # closing before the handshake answers 403
            return await send({"type": "websocket.close", "code": 1008})
        return await error_response(*refusal)(scope, receive, send)


def _refusal(headers: Headers) -> tuple[str, str] | None:
    host, origin = headers.get("host", "").lower(), headers.get("origin")
    if not _LOOPBACK.fullmatch(host):
        return "foreign_host", "This server answers only at localhost or 127.0.0.1."
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        return "foreign_origin", "This server answers only to its own page."
    if float(length if (length := headers.get("content-length", "")).isdecimal() else 0) > _limit(
        headers
    ):
        return "too_large", _too_large(_limit(headers))
    return None


def _limit(headers: Headers) -> int:
    is_upload = headers.get("content-type", "").lower().startswith("multipart/form-data")
    return MAX_UPLOAD_BYTES if is_upload else MAX_JSON_BYTES


def _too_large(limit: int) -> str:
    return f"The request is larger than {limit // 2**20} MiB."


def _limited(receive: Receive, limit: int) -> Receive:
    """For a body that is sent in chunks, with no length declared."""
    received = 0

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, _too_large(limit))
        return message

    return counted


def _secured(send: Send, scope: Scope, request: Headers) -> Send:
    # Older Safari does not count a socket as 'self'. A CSP has no way to spell an IPv6 host.
    host = request["host"].replace("[::1]", "localhost")

    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            headers["Content-Security-Policy"] = _POLICY.format(host=host)
            headers["Cache-Control"] = (
                "no-store" if scope["path"].startswith("/api/") else "no-cache"
            )
        await send(message)

    return with_headers
