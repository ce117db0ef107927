"""Twilio's Media Streams protocol, as a call's wire."""

import asyncio
import base64
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
from fastapi import WebSocket
from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from vivavoz.engine.live import events
from vivavoz.pipeline.audio import to_pcm
from vivavoz.pipeline.codecs import TELEPHONE_RATE, MuLaw
from vivavoz.pipeline.voices import VOICE_RATE
from vivavoz.runtime.errors import UserError
from vivavoz.server.transports.socket import SocketWire
from vivavoz.server.transports.wire import HELLO_S, MAX_TEXT_CHARS, Gone

KEYS = {"#": events.Button(type="done"), "*": events.Button(type="repeat")}
MEDIA_BYTES = TELEPHONE_RATE // 2
_RING = "ring"


class Parameters(BaseModel):
    secret: str = ""


class Start(BaseModel):
    stream_id: str = Field(alias="streamSid")
    call_id: str = Field(alias="callSid")
    parameters: Parameters = Field(Parameters(), alias="customParameters")


class Media(BaseModel):
    payload: Base64Bytes


class Mark(BaseModel):
    name: str


class Dtmf(BaseModel):
    digit: str


class Frame(BaseModel):
    """Its details are in the field that `event` names."""

    event: str
    start: Start | None = None
    media: Media | None = None
    mark: Mark | None = None
    dtmf: Dtmf | None = None


class TwilioWire:
    patience_s = SocketWire.patience_s

    def __init__(self, socket: WebSocket) -> None:
        self._socket = SocketWire(socket)
        self._stream_id = ""
        self._codec = MuLaw(VOICE_RATE)
        self._earpiece = Earpiece(self._tell)
        self._kind = ""
        self._queued = False

    async def start(self) -> Start:
        with suppress(TimeoutError):
            async with asyncio.timeout(HELLO_S):
                while (frame := await self._next()).event == "connected":
                    pass
            if frame.start:
                self._stream_id = frame.start.stream_id
                return frame.start
        raise UserError("bad_frame", "The stream must begin with Twilio's start message.")

    async def receive(self) -> bytes | events.Incoming:
        while True:
            frame = await self._next()
            if frame.media:
                return self._codec.decode(frame.media.payload)
            if frame.dtmf and frame.dtmf.digit in KEYS:
                return KEYS[frame.dtmf.digit]
            if frame.mark and (reached := self._earpiece.reached(frame.mark.name)):
                if reached != _RING:
                    return events.Played(type="played", utterance_id=int(reached.split(".")[1]))
                self._ring()

    def send(self, message: events.Outgoing) -> None:
        match message:
            case bytes():
                self._earpiece.play(self._codec.encode(message))
            case {"type": "speech_start", "kind": kind}:
                self._kind = kind
            case {"type": "speech_end", "utterance_id": utterance_id}:
                self._earpiece.mark(f"{self._kind}.{utterance_id}")
            case {"type": "pause"}:
                self._earpiece.pause()
            case {"type": "resume"}:
                self._earpiece.resume()
            case {"type": "clear"}:
                self._earpiece.clear()
            case {"type": "queued"} if not self._queued:
                self._queued = True
                self._ring()
            case {"type": "ready"} if self._queued:
                self._earpiece.clear()

    @property
    def has_hung_up(self) -> bool:
        return self._socket.has_hung_up

    async def ping(self) -> None:
        await self._socket.ping()

    def close(self, code: int) -> None:
        self._socket.close(code)

    async def deliver(self) -> None:
        await self._socket.deliver()

    async def _next(self) -> Frame:
        text = await self._socket.next_frame()
        with suppress(ValidationError):
            if len(text) <= MAX_TEXT_CHARS:
                frame = Frame.model_validate_json(text)
                if frame.event == "stop":
                    raise Gone
                return frame
        raise UserError("bad_frame", "That is no message of a Twilio media stream.")

    def _ring(self) -> None:
        self._earpiece.play(_ringing_tone())
        self._earpiece.mark(_RING)

    def _tell(self, event: str, **details: Any) -> None:
        self._socket.send({"event": event, "streamSid": self._stream_id, **details})


class Earpiece:
    """Twilio plays all that it is sent, and can drop it but not hold it.

    So a pause drops it, and resuming sends again what the clock says was not yet played.
    """

    def __init__(
        self, tell: Callable[..., None], now: Callable[[], float] = time.monotonic
    ) -> None:
        self._tell = tell
        self._now = now
        self._unplayed = b""
        self._as_of = 0.0
        self._paused = False
        self._label: str | None = None  # only the last mark matters
        self._clears = 0  # in each mark's name, since Twilio also gives back the marks it drops

    def play(self, sound: bytes) -> None:
        self._catch_up()
        self._unplayed += sound
        if not self._paused:
            self._send(sound)

    def mark(self, label: str) -> None:
        self._label = label
        if not self._paused:
            self._tell("mark", mark={"name": self._name})

    def reached(self, name: str) -> str | None:
        """The mark's label, if the caller has really heard all that came before it."""
        if name != self._name:
            return None
        label, self._label = self._label, None
        return label

    def pause(self) -> None:
        self._catch_up()
        self._paused = True
        self._drop()

    def resume(self) -> None:
        if self._paused:
            self._paused, self._as_of = False, self._now()
            self._send(self._unplayed)
            if self._label:
                self.mark(self._label)

    def clear(self) -> None:
        self._unplayed, self._paused, self._label = b"", False, None
        self._drop()

    @property
    def _name(self) -> str:
        return f"{self._label}.{self._clears}"

    def _catch_up(self) -> None:
        now = self._now()
        if not self._paused:
            self._unplayed = self._unplayed[round((now - self._as_of) * TELEPHONE_RATE) :]
        self._as_of = now

    def _drop(self) -> None:
        self._clears += 1
        self._tell("clear")

    def _send(self, sound: bytes) -> None:
        for start in range(0, len(sound), MEDIA_BYTES):
            payload = base64.b64encode(sound[start : start + MEDIA_BYTES]).decode()
            self._tell("media", media={"payload": payload})


@cache
def _ringing_tone() -> bytes:
    """For a caller in the queue, who would take silence for a dead line."""
    time_s = np.arange(4 * VOICE_RATE) / VOICE_RATE
    tone = 0.1 * np.sin(2 * np.pi * 425 * time_s) * (time_s < 1)
    return MuLaw(VOICE_RATE).encode(to_pcm(tone.astype(np.float32)))
