"""A POST repeated under the same Idempotency-Key gets the first reply, and is not done again."""

import asyncio
import hashlib
import json
from contextlib import suppress

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vivavoz.engine.journal import unless_store_fails
from vivavoz.runtime.errors import Conflict, TooLarge, UserError
from vivavoz.server.accounts.caller import Caller
from vivavoz.server.errors import refusal
from vivavoz.server.services import Services
from vivavoz.store.tokens import digest

MAX_KEY_CHARS = 255
KEPT_S = 24 * 60 * 60
_CLAIM_S = 30  # renewed while the request runs, so only a dead server's lapses


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or "caller" not in scope.get("state", ()):
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        key = request.headers.get("idempotency-key")
        if key is None:
            return await self._app(scope, receive, send)
        try:
            response = await _Attempt(request, key).reply(self._app)
        except ClientDisconnect:
            return None
        except HTTPException as error:  # `RequestChecks` raises it for a body past its limit
            response = refusal(TooLarge("too_large", error.detail))
        except UserError as error:
            response = refusal(error)
        return await response(scope, receive, send)


class _Attempt:
    def __init__(self, request: Request, key: str) -> None:
        if not 0 < len(key) <= MAX_KEY_CHARS:
            raise UserError("invalid_request", f"Idempotency-Key: 1 to {MAX_KEY_CHARS} characters")
        services: Services = request.app.state.services
        caller: Caller = request.state.caller
        # A token must not be handed a reply that its owner got.
        who = caller.grant.interview_id if caller.grant else caller.owner
        self._name = digest(f"{who} {key}")
        self._owner = caller.owner
        self._request = request
        self._journal = services.journal
        self._replies = services.accounts.replies

    async def reply(self, app: ASGIApp) -> Response:
        query, replies = self._journal.query, self._replies
        fingerprint, now = await self._fingerprint(), self._journal.now()
        if not await query(replies.claim, self._name, self._owner, now, now + _CLAIM_S):
            return _replay(await query(replies.get, self._name), fingerprint)
        renewing, response = asyncio.create_task(self._keep_claim()), None
        try:
            response = await self._run(app)
        finally:
            renewing.cancel()
            with unless_store_fails():
                await self._settle(response, fingerprint)
        return response

    async def _fingerprint(self) -> str:
        request = self._request
        body = await request.body()
        # A client picks a new boundary each time that it sends the same form.
        if boundary := request.headers.get("content-type", "").partition("boundary=")[2]:
            body = body.replace(boundary.partition(";")[0].strip('"').encode(), b"")
        target = (request.scope["path"].encode(errors="replace"), request.scope["query_string"])
        return hashlib.sha256(b"\n".join((*target, body))).hexdigest()

    async def _run(self, app: ASGIApp) -> Response:
        unread = [{"type": "http.request", "body": await self._request.body()}]
        sent: list[Message] = []

        async def receive() -> Message:
            return unread.pop() if unread else await self._request.receive()

        async def send(message: Message) -> None:
            sent.append(message)

        await app(self._request.scope, receive, send)
        response = Response(b"".join(each.get("body", b"") for each in sent), sent[0]["status"])
        response.raw_headers = sent[0]["headers"]
        return response

    async def _keep_claim(self) -> None:
        while True:
            await asyncio.sleep(_CLAIM_S / 3)
            with suppress(UserError):
                until = self._journal.now() + _CLAIM_S
                await self._journal.query(self._replies.keep, self._name, self._owner, until)

    async def _settle(self, response: Response | None, fingerprint: str) -> None:
        """Only a success is kept: after a failure, the same key may be tried again."""
        if not response or response.status_code >= 300:
            return await self._journal.query(self._replies.release, self._name)
        interview = getattr(self._request.state, "interview", None)  # it is erased with that
        head = [fingerprint, response.status_code, response.headers.get("content-type"), interview]
        kept = json.dumps(head).encode() + b"\n" + response.body
        owner = getattr(self._request.state, "owner", self._owner)
        until = self._journal.now() + KEPT_S
        return await self._journal.query(self._replies.keep, self._name, owner, until, kept)


def _replay(kept: bytes | None, fingerprint: str) -> Response:
    if kept is None:
        raise Conflict("in_progress", "The first request with this key is still running.")
    head, _, body = kept.partition(b"\n")
    first, status, media_type, *_ = json.loads(head)
    if first != fingerprint:
        raise UserError("key_reused", "This Idempotency-Key was used for a different request.")
    return Response(body, status, {"Idempotent-Replayed": "true"}, media_type)
