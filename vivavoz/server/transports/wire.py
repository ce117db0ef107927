"""What every transport does with its call: greet, pass frames both ways, and say why it ended."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Protocol

from pydantic import ValidationError
from starlette.datastructures import State

from vivavoz.engine.live import events
from vivavoz.engine.live.call import Call
from vivavoz.pipeline.audio import RATE
from vivavoz.runtime.errors import TooMany, UserError
from vivavoz.server.services import Services

log = logging.getLogger(__name__)

MAX_AUDIO_BYTES = 2**20
MAX_TEXT_CHARS = 2**16
HELLO_S = 10.0
SLICE_BYTES = 8_000  # a quarter of a second; other calls are served between slices
NORMAL, DO_NOT_RECONNECT, FAULT, RESTARTING = 1000, 1008, 1011, 1012
BURST_S = 60.0  # what a stalled network delivers at once, and more
BEAT_S = 0.5
EVENT_S = 0.02  # an event counts as so much audio


class Pace:
    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._caught_up_at = 0.0

    def wait_s(self, pcm_bytes: int, now: float) -> float:
        """Counts a frame, and says how long it must wait. An event has no bytes."""
        length_s = pcm_bytes / 2 / RATE if pcm_bytes else EVENT_S
        self._caught_up_at = max(self._caught_up_at, now) + length_s / self._speed
        return max(self._caught_up_at - now - BURST_S / self._speed, 0.0)


class Gone(Exception):
    """The other end has hung up."""


class Wire(Protocol):
    patience_s: float  # for how long it may be dead, and the call go on

    @property
    def has_hung_up(self) -> bool:
        """Even if frames that it sent are still unread."""

    async def ping(self) -> None:
        """Returns once the other end has answered, which a dead line never does."""

    async def receive(self) -> bytes | events.Incoming:
        """PCM at 16 kHz, or an event. Raises `Gone`, or `UserError` for a bad frame."""

    def send(self, message: events.Outgoing) -> None:
        """Never waits."""

    def close(self, code: int) -> None:
        """After the events already sent."""

    async def deliver(self) -> None:
        """Does the sending, until the wire is closed, gone or stuck."""


async def carry(wire: Wire, greeting: Awaitable[Call], state: State) -> None:
    """Runs the call that `greeting` gives, until either end is done with it."""
    services: Services = state.services
    call_queue = services.call_queue
    pace = Pace(services.accounts.settings.audio_speed)
    delivering = asyncio.create_task(wire.deliver())
    try:
        call = await greeting
        async with services.accounts.calling(call.id):
            await _until_one_ends(
                asyncio.create_task(call_queue.connect(call)),
                asyncio.create_task(_receive_all(wire, call, pace)),
                asyncio.create_task(_watch(wire, call)),
                asyncio.create_task(asyncio.wait([delivering])),
            )
        wire.close(NORMAL)
    except Gone:
        delivering.cancel()
    except asyncio.CancelledError:
        delivering.cancel()
        raise
    except UserError as error:
        wire.send(_refusal(error))
        wire.close(RESTARTING if error.code == "unavailable" else DO_NOT_RECONNECT)
    except Exception:
        log.exception("A call failed")
        wire.send(events.error("internal", "The call failed. Reconnect to go on."))
        wire.close(FAULT)
    await asyncio.wait([delivering])


async def greet(wire: Wire, services: Services, id: str) -> Call:
    hello = None
    with suppress(TimeoutError):
        async with asyncio.timeout(HELLO_S):
            hello = await wire.receive()
    if not isinstance(hello, events.Hello):
        raise UserError("bad_frame", 'The first frame must be {"type": "hello", "token": "..."}.')
    call = Call(services, await services.interviews.open(id, hello.token), wire.send, wire.ping)
    await call.handle(hello)
    return call


def parse(frame: bytes | str) -> bytes | events.Incoming:
    if len(frame) > (MAX_AUDIO_BYTES if isinstance(frame, bytes) else MAX_TEXT_CHARS):
        raise UserError("frame_too_large", "A frame may hold 1 MiB of audio or 64 KiB of text.")
    if isinstance(frame, bytes):
        return frame
    try:
        return events.INCOMING.validate_json(frame)
    except ValidationError as error:
        fault = error.errors()[0]
        message = f"{'.'.join(map(str, fault['loc'])) or 'The frame'}: {fault['msg']}"
        raise UserError("bad_frame", message[:300]) from None


def _refusal(error: UserError) -> events.Outgoing:
    wait = {"retry_after_s": round(error.retry_after_s, 3)} if isinstance(error, TooMany) else {}
    return {"type": "error", "code": error.code, "message": error.message, **wait}


async def _receive_all(wire: Wire, call: Call, pace: Pace) -> None:
    told = False

    async def wait_turn(pcm_bytes: int) -> None:
        """What comes too fast is read later, and none of it is lost."""
        nonlocal told
        wait_s = pace.wait_s(pcm_bytes, time.monotonic())
        if wait_s and not told:
            message = f"The audio is over {BURST_S:.0f} s ahead, so it is being read more slowly."
            call.send(_refusal(TooMany("too_fast", message, wait_s)))
            told = True
        await asyncio.sleep(wait_s)

    while True:
        try:
            frame = await wire.receive()
        except UserError as error:
            call.send(_refusal(error))
            frame = b""
        if frame and isinstance(frame, bytes):
            for start in range(0, len(frame), SLICE_BYTES):
                piece = frame[start : start + SLICE_BYTES]
                call.hear(piece)
                await wait_turn(len(piece))
            continue
        if not isinstance(frame, bytes):
            await call.handle(frame)
        await wait_turn(0)


async def _watch(wire: Wire, call: Call) -> None:
    """Raises Gone. It counts beats and not seconds, so a stall of our own drops no call."""
    missed = 0
    while missed * BEAT_S < wire.patience_s:
        frames, ping = call.frames, asyncio.create_task(wire.ping())
        if call.wants_heartbeat:
            wire.send(events.ALIVE)
        try:
            await asyncio.sleep(BEAT_S)
            missed = 0 if ping.done() or call.frames > frames else missed + 1
            if wire.has_hung_up:
                break
        finally:
            ping.cancel()
    raise Gone


async def _until_one_ends(*tasks: asyncio.Task[object]) -> None:
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
