"""What servers share through Redis: held data, news, leases and rate limits.

None of it is the truth, so a Redis that is down raises nothing: each server goes on alone.
"""

import asyncio
import json
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any

import redis
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from vivavoz.runtime.breaker import CircuitBreaker
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.storage_settings import LEASE_S, LIVE_S, RENEW_S
from vivavoz.store.keys import Cipher

log = logging.getLogger(__name__)

PREFIX = "vivavoz:"
TIMEOUT_S = 2.0
FAULTS = (redis.RedisError, OSError)
CONNECTION: dict[str, Any] = {
    "timeout": TIMEOUT_S,
    "socket_timeout": TIMEOUT_S,
    "socket_connect_timeout": TIMEOUT_S,
    # Once, for a connection that was opened before Redis restarted.
    "retry": Retry(NoBackoff(), 1, (redis.ConnectionError,)),
}

_HELD, _LEASE, _NEWS = f"{PREFIX}held:", f"{PREFIX}lease:", f"{PREFIX}news"
_RATE = f"{PREFIX}rate:"

# An empty value is a reservation, which anyone may take up.
_TAKE_LEASE = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= '' and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1"""
_RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"
# A token bucket, as in `engine.limiter`. The key expires at the moment when it is full again.
_TAKE_TOKEN = """
local owed = math.max(redis.call('PTTL', KEYS[1]), 0) + ARGV[1]
if owed > tonumber(ARGV[2]) then return owed - ARGV[2] end
redis.call('SET', KEYS[1], '', 'PX', owed)
return 0"""


class Shared:
    def __init__(self, url: str, cipher: Cipher) -> None:
        self.url = url
        self._cipher = cipher
        self._me = secrets.token_hex(8)
        self._breaker = CircuitBreaker(failures=1, cooldown_s=RENEW_S)
        self.is_up = True
        pool = BlockingConnectionPool.from_url(url, **CONNECTION)
        make_cancellable(pool)
        self._redis = Redis.from_pool(pool)

    async def aclose(self) -> None:
        await self._redis.aclose()

    # What may not be written to a disk. A name is OWNER/INTERVIEW/THING.

    async def hold(self, name: str, data: bytes, life_s: float = LIVE_S) -> bool:
        sealed = self._cipher.seal(data, _HELD + name)
        return bool(await self._try("SET", _HELD + name, sealed, "PX", _ms(life_s)))

    async def held(self, name: str) -> bytes | None:
        if sealed := await self._try("GET", _HELD + name):
            with suppress(UserError):  # sealed before the key was rotated
                return self._cipher.open(sealed, _HELD + name)
        return None

    async def drop(self, name: str) -> None:
        await self._try("UNLINK", _HELD + name)

    # News, which may be lost

    async def announce(self, kind: str, *details: object) -> None:
        await self._try("PUBLISH", _NEWS, json.dumps([self._me, kind, *details]))

    async def listen(self, hear: Callable[..., None]) -> None:
        """Calls `hear(kind, *details)` with what the others announce, for good."""
        while True:
            with suppress(*FAULTS):
                async with self._redis.pubsub(ignore_subscribe_messages=True) as news:
                    await news.subscribe(_NEWS)
                    while True:
                        if message := await news.get_message(timeout=RENEW_S):
                            sender, *said = json.loads(message["data"])
                            if sender != self._me:
                                hear(*said)
            await asyncio.sleep(RENEW_S)

    # Leases. With Redis down every one is granted: the record's sequence still settles who wins.

    async def lease(self, name: str, holder: str, life_s: float = LEASE_S) -> bool:
        taken = await self._try("EVAL", _TAKE_LEASE, 1, _LEASE + name, holder, _ms(life_s))
        return taken is None or bool(taken)

    async def seize(self, name: str, holder: str) -> None:
        await self._try("SET", _LEASE + name, holder, "PX", _ms(LEASE_S))

    async def reserve(self, name: str, life_s: float) -> bool:
        """For whoever asks for the lease next. False if it is reserved or held already."""
        return bool(await self._try("SET", _LEASE + name, "", "NX", "PX", _ms(life_s)))

    async def release(self, name: str, holder: str) -> None:
        await self._try("EVAL", _RELEASE, 1, _LEASE + name, holder)

    async def is_leased(self, name: str) -> bool:
        return bool(await self._try("EXISTS", _LEASE + name))

    @asynccontextmanager
    async def keeping(
        self, name: str, holder: str, lost: Callable[[], None] | None = None
    ) -> AsyncIterator[None]:
        """Renews a lease, which also restores it in a Redis that has restarted empty."""

        async def renew() -> None:
            while True:
                await asyncio.sleep(RENEW_S)
                if not await self.lease(name, holder) and lost:
                    lost()

        renewing = asyncio.create_task(renew())
        try:
            yield
        finally:
            renewing.cancel()
            await self.release(name, holder)

    # Limits

    async def take_token(self, name: str, limit: int, per_s: float) -> float | None:
        """How long to wait for it: 0 if it was taken, None if Redis could not say."""
        each_ms = _ms(per_s / limit)
        wait_ms = await self._try("EVAL", _TAKE_TOKEN, 1, _RATE + name, each_ms, each_ms * limit)
        return None if wait_ms is None else float(wait_ms) / 1000

    async def _try(self, *command: str | bytes | int) -> Any:
        if not self._breaker.allow():
            return None
        execute: Callable[..., Awaitable[Any]] = self._redis.execute_command
        try:
            reply = await execute(*command)
        except FAULTS as error:
            self._breaker.failed()
            if self.is_up:
                log.warning("Redis failed (%s), so this server goes on alone", type(error).__name__)
            self.is_up = False
            return None
        self._breaker.succeeded()
        if not self.is_up:
            log.warning("Redis is back")
        self.is_up = True
        return reply


class _Cancellable(AbstractConnection):
    """The client sends under `asyncio.wait_for`, which in Python 3.11 can swallow a cancellation.

    A worker would then never stop, and a lease would be renewed for good.
    """

    async def send_packed_command(self, *args: Any, **kwargs: Any) -> None:
        task = asyncio.current_task()
        assert task
        cancellations = task.cancelling()
        await super().send_packed_command(*args, **kwargs)
        if task.cancelling() > cancellations:
            await self.disconnect(nowait=True)  # its reply must not reach the next command
            raise asyncio.CancelledError


def make_cancellable(pool: BlockingConnectionPool) -> None:
    """The pool's own class of connection depends on its URL: plain, TLS or a Unix socket."""
    pool.connection_class = type("Connection", (_Cancellable, pool.connection_class), {})


def forget(url: str, ids: Collection[str], holder: str | None) -> None:
    """Blocking, so that a command with no server around it can call it too."""
    try:
        with redis.Redis.from_url(url, socket_timeout=TIMEOUT_S, decode_responses=True) as client:
            for key in client.scan_iter(f"{_HELD}*", count=1000):
                owner, interview, _ = key.removeprefix(_HELD).rsplit("/", 2)
                if interview in ids or holder in (owner, owner.partition(".")[0]):
                    client.unlink(key)
            client.publish(_NEWS, json.dumps(["", "forgotten"]))
    except FAULTS:
        log.warning("Redis could not be told what to forget. What it holds expires in 2 hours")


def _ms(seconds: float) -> int:
    return max(round(seconds * 1000), 1)
