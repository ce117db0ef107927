"""The one way to read and change a record: durable first, then told to whoever follows it."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import reduce
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from vivavoz.interview import turns
from vivavoz.interview.entries import Entry
from vivavoz.interview.record import Record, S
from vivavoz.runtime.errors import UserError
from vivavoz.store.database import Store
from vivavoz.store.records import Outdated

T = TypeVar("T")
Args = TypeVarTuple("Args")
Decision = Callable[[Record], Sequence[Entry]]

_CACHED_RECORDS = 128


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except turns.Refused as refused:
        raise UserError(refused.fault, str(refused)) from None


@contextmanager
def if_room() -> Iterator[None]:
    """For a write that can be done without."""
    try:
        yield
    except UserError as error:
        if error.code != "storage_full":
            raise


class Journal:
    def __init__(self, store: Store, has_chores: Callable[[Record], bool]) -> None:
        self.store = store
        self.now: Callable[[], float] = time.time
        self.listeners: list[Callable[[Record], Awaitable[None]]] = []
        self._has_chores = has_chores
        # Its own thread, so that saving an answer never queues behind a PDF or an encoder.
        self._thread = ThreadPoolExecutor(1, "store")
        self._cache: OrderedDict[str, Record] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._watchers: dict[str, list[asyncio.Queue[Record]]] = {}

    async def query(self, call: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call, *args)

    async def create(self, blank: Record[S], entries: Sequence[Entry]) -> Record[S]:
        record = _after(blank, entries, blank.created_at)
        await self.query(self.store.records.create, record, entries)
        await self._publish(record)
        return record

    async def load(self, id: str) -> Record:
        """The record as it stands, ended first if it has lapsed."""
        with if_room():
            return await self.update(id, lambda record: turns.lapse(record, self.now()))
        return await self._latest(id)

    async def as_of(self, id: str, seq: int) -> Record:
        record = await self.query(self.store.records.load, id, seq)
        assert record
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

    def remembers(self, id: str) -> bool:
        return id in self._cache

    def forget_archived(self) -> None:
        """With them goes any CV that was held without consent."""
        now = self.now()
        for record in [each for each in self._cache.values() if turns.is_archived(each, now)]:
            del self._cache[record.id]

    def close(self) -> None:
        self._thread.shutdown()
        self.store.close()

    async def _update(self, id: str, decide: Decision, at: float | None) -> Record:
        async with self._locks.setdefault(id, asyncio.Lock()):
            while True:
                record = await self._latest(id)
                with refusals():
                    entries = decide(record)
                if not entries:
                    return self._remember(record)
                moment = self.now() if at is None else at
                record = _after(record, entries, moment)
                with suppress(Outdated):
                    busy = self._has_chores(record)
                    await self.query(self.store.records.append, record, entries, moment, busy)
                    return await self._publish(record)

    async def _latest(self, id: str) -> Record:
        if cached := self._cache.get(id):
            return await self.query(self.store.records.catch_up, cached)
        if record := await self.query(self.store.records.load, id):
            return record
        raise UserError("not_found", "There is no interview with that id.")

    async def _publish(self, record: Record) -> Record:
        self.wake(self._remember(record))
        for listener in self.listeners:
            await listener(record)
        return record

    def _remember(self, record: Record) -> Record:
        self._cache[record.id] = record
        self._cache.move_to_end(record.id)
        if len(self._cache) > _CACHED_RECORDS:
            # An open interview stays: without consent, its CV exists nowhere else.
            spare = (
                each for each in self._cache.values() if each.end_reason or _is_all_stored(each)
            )
            self._cache.pop(next(spare, record).id)
        return record


def _is_all_stored(record: Record) -> bool:
    return record.setup.to_keep() == record.setup


def _after(record: Record[S], entries: Sequence[Entry], at: float) -> Record[S]:
    return reduce(lambda so_far, entry: so_far.after(entry, at), entries, record)
