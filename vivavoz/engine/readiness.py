"""Whether this process can save what it is given. It answers at once, however busy the store."""

import asyncio
import time

from vivavoz.runtime.errors import UserError
from vivavoz.store.database import Store

_WAIT_S = 0.25
_STUCK_S = 5.0


class Readiness:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._check: asyncio.Task[None] | None = None
        self._began_at = 0.0
        self._fault: str | None = None

    async def fault(self) -> str | None:
        """While a check is slow, the last one's finding stands."""
        if not self._check or self._check.done():
            self._check = asyncio.create_task(asyncio.to_thread(self._try_to_write))
            self._began_at = time.monotonic()
        check = self._check
        await asyncio.wait([check], timeout=_WAIT_S)
        if check.done():
            check.result()
        elif time.monotonic() - self._began_at > _STUCK_S:
            return "The database is not answering."
        return self._fault

    def _try_to_write(self) -> None:
        try:
            self._store.check_writable()
        except UserError as error:
            is_full = error.code == "storage_full"
            self._fault = "The server's disk is full." if is_full else error.message
        else:
            self._fault = None
