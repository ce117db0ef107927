"""The one way to read and change a record: durable first, then told to whoever follows it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import reduce
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from vivavoz.core import turns
from vivavoz.core.entries import Answered, Entry, Spent
from vivavoz.core.marks import Summary
from vivavoz.core.record import Record, S
from vivavoz.engine.memory import Cached, Memory
from vivavoz.runtime import metrics
from vivavoz.runtime.errors import UserError
from vivavoz.store.codec import Codec
from vivavoz.store.database import Store
from vivavoz.store.records import Outdated

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")
Decision = Callable[[Record], Sequence[Entry]]


@contextmanager
def unless_store_fails() -> Iterator[None]:
    """For a write that can be done without, while the store is full or out of reach."""
    with _despite("storage_full", "unavailable"):
        yield


@contextmanager
def unless_erased() -> Iterator[None]:
    with _despite("not_found"):
        yield


@contextmanager
def _despite(*codes: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        if error.code not in codes:
            raise


class Journal:
    def __init__(
        self,
        store: Store,
        has_chores: Callable[[Record], bool],
        summary_of: Callable[[Record], Summary | None],
        shared: "Shared | None",
    ) -> None:
        self.store = store
        self.now: Callable[[], float] = time.time
        self.listeners: list[Callable[[Record], Awaitable[None]]] = []
        # Called with an interview's id, and whether it was erased and not only rewritten.
        self.forgetters: list[Callable[[str, bool], None]] = []
        # Given a record before and after a write. What it returns is saved with that write.
        self.webhook_for: Callable[[Record, Record], bytes | None] = lambda *_: None
        self.summary_of = summary_of
        self._has_chores = has_chores
        self._shared = shared
        # Its own, so that saving an answer never queues behind a PDF or an encoder.
        self._threads = ThreadPoolExecutor(store.threads, "store")
        self._memory = Memory(store.records.codec, shared)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._watchers: dict[str, list[asyncio.Queue[Record]]] = {}

    async def query(self, call: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, call, *args)

    async def create(self, blank: Record[S], entries: Sequence[Entry]) -> Record[S]:
        record = _after(blank, entries, blank.created_at)
        await self.query(self.store.records.create, record, entries, self.summary_of(record))
        await self._publish(Cached(record, edition=0), entries)
        return record

    async def load(self, id: str) -> Record:
        """The record as it stands, ended first if it has lapsed."""
        with unless_store_fails():
            return await self.update(id, lambda record: turns.lapse(record, self.now()))
        return (await self._latest(id)).record

    async def peek(self, id: str) -> Record:
        """As `load` would give it, with nothing written."""
        record, now = await self.update(id, lambda _: []), self.now()
        return _after(record, turns.lapse(record, now), now)

    async def mark_again(self, record: Record) -> None:
        """Saves afresh what is derived from it."""
        busy, summary = self._has_chores(record), self.summary_of(record)
        await self.query(self.store.records.mark_again, record, busy, summary)

    async def as_of(self, id: str, seq: int) -> Record:
        if not (record := await self.query(self.store.records.load, id, seq)):
            raise self._erased(id)
        return record

    async def append(self, id: str, *entries: Entry) -> Record:
        return await self.update(id, lambda _: entries)

    async def update(self, id: str, decide: Decision, at: float | None = None) -> Record:
        """Appends what `decide` makes of the latest record, asking again if another writer won.

        Shielded: a write that has begun is finished and announced, even if its caller is gone.
        """
        return await asyncio.shield(self._update(id, decide, at))

    @contextmanager
    def watch(self, id: str) -> Iterator[asyncio.Queue[Record]]:
        queue: asyncio.Queue[Record] = asyncio.Queue()
        self._watchers.setdefault(id, []).append(queue)
        try:
            yield queue
        finally:
            self._watchers[id].remove(queue)
            if not self._watchers[id]:
                del self._watchers[id]

    async def wait(self, id: str, done: Callable[[Record], bool], limit_s: float | None) -> Record:
        """The record once `done` holds, or as it stands after `limit_s`."""
        with self.watch(id) as changes:
            record = await self.load(id)
            with suppress(TimeoutError):
                async with asyncio.timeout(limit_s):
                    while not done(record):
                        record = max(record, await changes.get(), key=lambda each: each.seq)
        return record

    def wake(self, record: Record) -> None:
        for queue in self._watchers.get(record.id, ()):
            queue.put_nowait(record)

    def nudge(self, id: str) -> None:
        """Makes those who wait look again, though nothing was written."""
        if cached := self._memory.cache.get(id):
            self.wake(cached.record)

    def is_watched(self, id: str) -> bool:
        return id in self._watchers

    def remembers(self, id: str) -> bool:
        return id in self._memory.cache

    def forget_archived(self) -> None:
        self._memory.forget_archived(self.now())

    async def refresh(self, only_watched: bool = False) -> None:
        """Takes in what other processes have written, rewritten or erased."""
        cache = self._memory.cache
        if not (ids := {*self._watchers, *(() if only_watched else cache)}):
            return
        versions = await self.query(self.store.records.versions, ids)
        for id in ids:
            cached = cache.get(id)
            if not cached or versions.get(id) != cached.version:
                with unless_erased():
                    await self.update(id, lambda _: [])

    def close(self) -> None:
        self._threads.shutdown()
        self.store.close()

    async def _update(self, id: str, decide: Decision, at: float | None) -> Record:
        async with self._locks.setdefault(id, asyncio.Lock()):
            while True:
                latest = await self._latest(id)
                entries = decide(latest.record)
                if not entries:
                    return latest.record
                moment = self.now() if at is None else at
                record = _after(latest.record, entries, moment)
                busy, webhook = self._has_chores(record), self.webhook_for(latest.record, record)
                with suppress(Outdated):
                    append, summary = self.store.records.append, self.summary_of(record)
                    await self.query(append, record, entries, moment, busy, webhook, summary)
                    await self._publish(Cached(record, latest.edition), entries)
                    return record

    async def _latest(self, id: str) -> Cached:
        records = self.store.records
        if not (version := (await self.query(records.versions, [id])).get(id)):
            raise self._erased(id)
        cached = self._memory.cache.get(id)
        if cached and cached.edition != version.edition:
            self._forget(id, erased=False)
            cached = None
        if cached and cached.record.seq >= version.seq:
            self._memory.remember(cached)
            return cached
        if cached:
            record = await self.query(records.catch_up, cached.record)
        elif stored := await self.query(records.load, id):
            record = await self._memory.made_whole(stored, self.now())
        else:
            raise self._erased(id)
        latest = Cached(record, version.edition)
        self._memory.remember(latest)
        self.wake(record)
        return latest

    async def _publish(self, written: Cached, entries: Sequence[Entry]) -> None:
        record = written.record
        _report(record, entries, self.store.records.codec)
        self._memory.remember(written)
        self.wake(record)
        if self._shared:
            await self._memory.share(record, self.now())
            await self._shared.announce("written", record.id)
        for listener in self.listeners:
            await listener(record)

    def _erased(self, id: str) -> UserError:
        self._forget(id, erased=True)
        return UserError("not_found", "There is no interview with that id.")

    def _forget(self, id: str, erased: bool) -> None:
        for forget in self.forgetters:
            forget(id, erased)
        self._memory.cache.pop(id, None)


def _report(record: Record, entries: Sequence[Entry], codec: Codec) -> None:
    for entry in entries:
        if isinstance(entry, Answered):
            metrics.answers.labels(record.setup.format).inc()
        elif isinstance(entry, Spent):
            metrics.cost.labels(entry.usage.model).inc(max(entry.usage.cost_usd or 0.0, 0.0))
    kinds = [codec.kind_of(entry) for entry in entries]
    log.info("Saved", extra={"interview": record.id, "seq": record.seq, "entries": kinds})


def _after(record: Record[S], entries: Sequence[Entry], at: float) -> Record[S]:
    return reduce(lambda so_far, entry: so_far.after(entry, at), entries, record)
