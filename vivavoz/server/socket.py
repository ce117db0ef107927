"""The live socket: moves audio and events between a client and its call."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from vivavoz.runtime.errors import UserError
from vivavoz.service.live import events
from vivavoz.service.live.call import Call

log = logging.getLogger(__name__)
router = APIRouter()

MAX_AUDIO_BYTES = 2**20
MAX_TEXT_CHARS = 2**16
HELLO_S = 10.0
STUCK_S = 15.0  # a client that takes nothing for this long has stopped reading
MAX_UNSENT = 5_000  # frames
SLICE_BYTES = 8_000  # a quarter of a second; other calls are served between slices
NORMAL, DO_NOT_RECONNECT, FAULT = 1000, 1008, 1011


class Outbox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._waiting: asyncio.Queue[events.Outgoing | int] = asyncio.Queue()

    def send(self, message: events.Outgoing) -> None:
        if self._waiting.qsize() < MAX_UNSENT:
            self._waiting.put_nowait(message)

    def close(self, code: int) -> None:
        self._waiting.put_nowait(code)

    async def deliver(self) -> None:
        """Until the socket is closed, gone or stuck."""
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            while True:
                message = await self._waiting.get()
                async with asyncio.timeout(STUCK_S):
                    if isinstance(message, int):
                        return await self._socket.close(message)
                    if isinstance(message, bytes):
                        await self._socket.send_bytes(message)
                    else:
                        await self._socket.send_json(message)
        return None


@router.websocket("/api/v1/sessions/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    outbox = Outbox(socket)
    delivering = asyncio.create_task(outbox.deliver())
    try:
        call = await _greet(socket, id, outbox)
        await _until_one_ends(
            asyncio.create_task(socket.app.state.switchboard.connect(call)),
            asyncio.create_task(_receive_all(socket, call)),
            asyncio.create_task(asyncio.wait([delivering])),
        )
        outbox.close(NORMAL)
    except WebSocketDisconnect:
        delivering.cancel()
    except UserError as error:
        outbox.send(events.error(error.code, error.message))
        outbox.close(DO_NOT_RECONNECT)
    except Exception:
        log.exception("A call failed")
        outbox.send(events.error("internal", "The call failed. Reconnect to go on."))
        outbox.close(FAULT)
    await asyncio.wait([delivering])


async def _greet(socket: WebSocket, id: str, outbox: Outbox) -> Call:
    hello = None
    with suppress(TimeoutError):
        hello = await asyncio.wait_for(_receive(socket), HELLO_S)
    if not isinstance(hello, events.Hello):
        raise UserError("bad_frame", 'The first frame must be {"type": "hello", "token": "..."}.')
    services = socket.app.state.services
    call = Call(services, await services.interviews.open(id, hello.token), outbox.send)
    call.handle(hello)
    return call


async def _receive_all(socket: WebSocket, call: Call) -> None:
    while True:
        try:
            frame = await _receive(socket)
        except UserError as error:
            call.send(events.error(error.code, error.message))
            continue
        if isinstance(frame, bytes):
            for start in range(0, len(frame), SLICE_BYTES):
                call.hear(frame[start : start + SLICE_BYTES])
                await asyncio.sleep(0)
        else:
            call.handle(frame)


async def _receive(socket: WebSocket) -> bytes | events.Incoming:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    audio: bytes | None = message.get("bytes")
    text: str = message.get("text") or ""
    if len(audio or b"") > MAX_AUDIO_BYTES or len(text) > MAX_TEXT_CHARS:
        raise UserError("frame_too_large", "A frame may hold 1 MiB of audio or 64 KiB of text.")
    if audio is not None:
        return audio
    try:
        return events.INCOMING.validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        message_text = f"{'.'.join(map(str, fault['loc'])) or 'The frame'}: {fault['msg']}"
        raise UserError("bad_frame", message_text[:300]) from None


async def _until_one_ends(*tasks: asyncio.Task[object]) -> None:
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()
