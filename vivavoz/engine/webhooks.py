"""Tells the operator's backend each result, signed as the Standard Webhooks specification says."""

import asyncio
import base64
import hmac
import json
import logging
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

import httpx

from vivavoz.core.owners import user_id_of
from vivavoz.core.record import Record
from vivavoz.engine.background import Background
from vivavoz.engine.engine import Engine
from vivavoz.engine.journal import unless_store_fails
from vivavoz.runtime import metrics
from vivavoz.runtime.waiting import is_set_within
from vivavoz.runtime.webhook_settings import signing_key
from vivavoz.store.outbox import Letter

log = logging.getLogger(__name__)

RETRY_AFTER_S = (5, 60, 5 * 60, 30 * 60, 2 * 3600, 5 * 3600, *[12 * 3600] * 5)
DEADLINE_S = 10.0
_CLAIM_S = 60  # a letter whose server was killed is sent again after this
_LOOK_S = 5
_AT_ONCE = 16


class Webhooks(Background):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._journal = engine.journal
        self._outbox = engine.store.records.outbox
        self._news = asyncio.Event()
        self._url = ""
        settings = engine.settings.webhooks
        if not (settings.webhook_url and settings.webhook_secret):
            return
        self._url, self._key = str(settings.webhook_url), signing_key(settings.webhook_secret)
        self._journal.webhook_for = self._body

    async def deliver_due(self) -> None:
        now, claim = self._journal.now, self._outbox.claim
        while letters := await self._journal.query(claim, now(), now() + _CLAIM_S, _AT_ONCE):
            # Making a client reads every certificate, which would hold up the calls.
            async with await asyncio.to_thread(httpx.AsyncClient, timeout=DEADLINE_S) as http:
                await asyncio.gather(*(self._deliver(http, letter) for letter in letters))

    def _body(self, before: Record, after: Record) -> bytes | None:
        """The first result goes at once. The grades that trickle in after it go as one."""
        result = self._result(after)
        if not result or result == (earlier := self._result(before)):
            return None
        if earlier and not result["final"]:
            return None
        data = {
            "session_id": after.id,
            "user_id": user_id_of(after.owner),
            "format": after.setup.format,
            "end_reason": after.end_reason,
            "sequence": after.seq,
        }
        at = datetime.fromtimestamp(self._journal.now(), UTC).isoformat(timespec="seconds")
        event = {"type": "interview.result", "timestamp": at, "data": data | result}
        return json.dumps(event).encode()

    def _result(self, record: Record) -> dict[str, Any] | None:
        if record.end_reason and (outcome := self._engine.formats.of(record).outcome(record)):
            return asdict(outcome) | {"final": not self._engine.work.todo(record)}
        return None

    async def follow(self, record: Record) -> None:
        if record.end_reason:
            self._news.set()

    async def run(self) -> None:
        while self._url:
            self._news.clear()
            try:
                with unless_store_fails():
                    await self.deliver_due()
            except Exception:
                log.exception("Could not deliver webhooks")
            await is_set_within(self._news, _LOOK_S)

    async def _deliver(self, http: httpx.AsyncClient, letter: Letter) -> None:
        fault = await self._post(http, letter)
        if fault and letter.attempts <= len(RETRY_AFTER_S):
            outcome, until = "failed", self._journal.now() + RETRY_AFTER_S[letter.attempts - 1]
            await self._journal.query(self._outbox.postpone, letter, until)
        else:
            outcome = "abandoned" if fault else "delivered"
            await self._journal.query(self._outbox.remove, letter)
        metrics.webhooks.labels(outcome).inc()
        if fault:
            log.warning("The webhook for interview %s %s: %s", letter.interview_id, outcome, fault)

    async def _post(self, http: httpx.AsyncClient, letter: Letter) -> str | None:
        """What went wrong, if anything. No redirect is followed, and no body is read."""
        id, sent_at = f"{letter.interview_id}_{letter.seq}", str(int(self._journal.now()))
        digest = hmac.digest(self._key, f"{id}.{sent_at}.".encode() + letter.body, "sha256")
        headers = {
            "content-type": "application/json",
            "webhook-id": id,
            "webhook-timestamp": sent_at,
            "webhook-signature": f"v1,{base64.b64encode(digest).decode()}",
        }
        try:
            async with (
                asyncio.timeout(DEADLINE_S),
                http.stream("POST", self._url, content=letter.body, headers=headers) as response,
            ):
                return None if response.is_success else f"status {response.status_code}"
        except (httpx.HTTPError, TimeoutError) as error:
            return type(error).__name__
