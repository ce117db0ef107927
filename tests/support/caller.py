"""A scripted candidate on the live socket, for the tests and the benchmark.

Its microphone is always on: room noise, except while it is saying something.
"""

import asyncio
import json
import time
from contextlib import asynccontextmanager, contextmanager, suppress

import httpx
import numpy as np
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.speech import silence
from vivavoz.pipeline.audio import RATE, SILENT, from_pcm, resample, to_pcm

FRAME = RATE // 50
ROOM = silence(FRAME / RATE)
SETUP = {"role": "Product Manager", "industry": "tech", "mode": "audio", "consent": True}


async def request(method, url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with httpx.AsyncClient(timeout=60, trust_env=False, headers=headers) as http:
        return (await http.request(method, url, json=body)).raise_for_status().json()


async def create(url, language="en", key=None, **setup):
    locale = {"es": "es-PE", "en": "en"}[language]
    body = SETUP | {"language": locale} | setup
    return await request("POST", f"{url}/api/v1/interviews", body, key)


async def pong():
    """The ping of a call that has no network under it."""


def address(url, session):
    return f"ws{url[4:]}/api/v1/sessions/{session['session_id']}/live"


@asynccontextmanager
async def call(url, session, **hello):
    async with connect(address(url, session), proxy=None) as socket:
        caller = Caller(socket)
        await caller.send("hello", token=session["token"], **hello)
        with caller.on_the_line():
            yield caller


class Caller:
    """`rtc_caller` and `twilio_caller` give it the other transports."""

    def __init__(self, socket):
        self.socket = socket
        self.events = []  # each with its arrival in "at"; audio has the type "audio" and a "kind"
        self.muted = False
        self.hurry = 1  # times faster than real time
        self.echo = None  # (gain, delay in seconds) of the loudspeaker in the microphone
        self.times_playing = False  # audio's "at" is then when it starts to play
        self._rate, self._kind = RATE, "question"
        self._busy_until, self._paused_at, self._unplayed = 0.0, None, []
        self._to_say = self._to_echo = SILENT
        self._said = None
        self._clock = time.monotonic()
        self._seen = 0

    @contextmanager
    def on_the_line(self):
        tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.talk())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type} | fields))

    async def say(self, *parts):
        """Speaks in real time, and gives the moment at which it began."""
        self._to_say, self._said = np.concatenate(parts), asyncio.Event()
        began = self._clock
        await self._said.wait()
        return began

    async def until(self, type, limit_s=60, **fields):
        """The next event of this type after the one last waited for."""
        async with asyncio.timeout(limit_s):
            while True:
                for event in self.events[self._seen :]:
                    self._seen += 1
                    if (fields | {"type": type}).items() <= event.items():
                        return event
                await asyncio.sleep(0.01)

    async def hear_question(self):
        await self.until("played", limit_s=300, kind="question")

    def all(self, type, **fields):
        return [e for e in self.events if (fields | {"type": type}).items() <= e.items()]

    async def listen(self):
        with suppress(ConnectionClosed):
            async for message in self.socket:
                self._receive(message)
        self.events.append({"type": "closed", "code": self.socket.close_code})

    async def talk(self):
        with suppress(ConnectionClosed):
            while True:
                frame = ROOM.copy()
                for part in (self._to_say[:FRAME], self._to_echo[:FRAME]):
                    frame[: len(part)] += part
                self._to_say, self._to_echo = self._to_say[FRAME:], self._to_echo[FRAME:]
                finished = self._said if not len(self._to_say) else None
                self._clock += FRAME / RATE / self.hurry
                await asyncio.sleep(self._clock - time.monotonic())
                if not self.muted:
                    await self._transmit(frame)
                if finished:
                    finished.set()
                await self._acknowledge()

    async def _transmit(self, frame):
        await self.socket.send(to_pcm(frame))

    def _receive(self, message):
        if isinstance(message, bytes):
            self._play(message)
        else:
            self._obey(json.loads(message))

    def _play(self, pcm):
        now = time.monotonic()
        at = max(now, self._busy_until) if self.times_playing else now
        self.events.append({"type": "audio", "kind": self._kind, "at": at})
        if self.echo:
            gain, delay_s = self.echo
            sound = resample(from_pcm(pcm), self._rate, RATE) * np.float32(gain)
            lead = int(delay_s * RATE) if now >= self._busy_until else 0
            gap = np.zeros(max(0, lead - len(self._to_echo)), np.float32)
            self._to_echo = np.concatenate([self._to_echo, gap, sound])
        self._busy_until = max(self._busy_until, now) + len(pcm) / 2 / self._rate

    def _obey(self, event):
        now = time.monotonic()
        self.events.append(event | {"at": now})
        match event["type"]:
            case "ready":
                self._rate = event["sample_rate"]
            case "speech_start":
                self._kind = event["kind"]
            case "speech_end":
                self._unplayed.append((event["utterance_id"], self._kind))
            case "pause":
                self._paused_at = now
            case "resume" if self._paused_at:
                self._busy_until, self._paused_at = self._busy_until + now - self._paused_at, None
            case "clear":
                self._busy_until, self._paused_at, self._unplayed = now, None, []
                self._to_echo = SILENT

    async def _acknowledge(self):
        now = time.monotonic()
        while self._unplayed and not self._paused_at and now >= self._busy_until:
            utterance_id, kind = self._unplayed.pop(0)
            await self.send("played", utterance_id=utterance_id)
            self.events.append({"type": "played", "kind": kind, "at": now})
