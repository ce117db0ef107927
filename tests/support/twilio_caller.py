"""Plays Twilio's part on loopback: signs webhooks, follows the TwiML, and streams a candidate."""

import base64
import hmac
import json
import uuid
from contextlib import asynccontextmanager
from xml.etree import ElementTree

import av
import httpx
import numpy as np
from websockets.asyncio.client import connect

from tests.support.caller import Caller, request
from vivavoz.pipeline.audio import RATE
from vivavoz.pipeline.codecs import TELEPHONE_RATE, Downmix

PUBLIC_URL = "https://vivavoz.test"  # only ever signed, never reached
AUTH_TOKEN = "0123456789abcdef0123456789abcdef"
ENV = {
    "VIVAVOZ_PUBLIC_URL": PUBLIC_URL,
    "VIVAVOZ_TWILIO_NUMBER": "+1 202 555 0100",
    "VIVAVOZ_TWILIO_AUTH_TOKEN": AUTH_TOKEN,
}
VOICE = "/api/v1/telephone/voice"

# G.711 from its definition, so that the server's codec is checked against another.
_bits = 255 - np.arange(256)
MU_LAW = np.where(_bits & 128, -1, 1) * (((((_bits & 15) << 3) + 132) << (_bits >> 4 & 7)) - 132)


def signature(url, form, token=AUTH_TOKEN):
    message = url + "".join(name + form[name] for name in sorted(form))
    return base64.b64encode(hmac.digest(token.encode(), message.encode(), "sha1")).decode()


class Handset:
    """One call's webhooks. `http` stands for the proxy in front of the server."""

    def __init__(self, http, number="+12025550142"):
        self.call_id = f"CA{uuid.uuid4().hex}"
        self._http = http
        self._form = {"CallSid": self.call_id, "From": number, "CallerCity": "SAN JOSÉ"}
        self._next = PUBLIC_URL + VOICE

    async def post(self, **form):
        form |= self._form
        signed = {"X-Twilio-Signature": signature(self._next, form)}
        path = self._next.removeprefix(PUBLIC_URL)
        reply = await self._http.post(path, data=form, headers=signed)
        twiml = ElementTree.fromstring(reply.raise_for_status().text)
        if (keypad := twiml.find("Gather")) is not None:
            self._next = keypad.get("action")
        return twiml

    async def key_in(self, code):
        await self.post()
        return await self.post(Digits=code)


async def new_code(url, session):
    path = f"{url}/api/v1/sessions/{session['session_id']}/telephone"
    return (await request("POST", path, token=session["token"]))["code"]


@asynccontextmanager
async def call(url, session):
    async with dial(url, await new_code(url, session)) as caller:
        yield caller


@asynccontextmanager
async def dial(url, code):
    async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False) as http:
        handset = Handset(http)
        twiml = await handset.key_in(code)
    async with stream(url, twiml, handset.call_id) as caller:
        yield caller


@asynccontextmanager
async def stream(url, twiml, call_id):
    path = twiml.find("Connect/Stream").get("url").removeprefix(f"wss{PUBLIC_URL[5:]}")
    parameters = {each.get("name"): each.get("value") for each in twiml.iter("Parameter")}
    async with connect(f"ws{url[4:]}{path}", proxy=None) as socket:
        await socket.send('{"event": "connected", "protocol": "Call", "version": "1.0.0"}')
        caller = TwilioCaller(socket)
        start = {"streamSid": caller.stream_id, "callSid": call_id, "tracks": ["inbound"]}
        await caller.tell("start", **start, customParameters=parameters)
        with caller.on_the_line():
            yield caller


class TwilioCaller(Caller):
    """A stream has no events, so an utterance and its kind are known from the mark after it."""

    def __init__(self, socket):
        super().__init__(socket)
        self.stream_id = f"MZ{uuid.uuid4().hex}"
        self.heard = b""  # PCM at 8 kHz
        self._rate, self._kind = TELEPHONE_RATE, None
        self._narrow = Downmix(TELEPHONE_RATE)
        self._sequence = 0
        self._dropped = []

    async def tell(self, event, **details):
        self._sequence += 1
        frame = {"event": event, "sequenceNumber": str(self._sequence), event: details}
        await self.socket.send(json.dumps(frame | {"streamSid": self.stream_id}))

    async def press(self, key):
        await self.tell("dtmf", track="inbound_track", digit=key)

    async def send(self, type, **fields):
        if type == "played":
            await self.tell("mark", name=fields["utterance_id"])
        else:
            await self.press({"done": "#", "repeat": "*"}[type])

    async def _transmit(self, frame):
        while self._dropped:
            await self.tell("mark", name=self._dropped.pop(0))
        wide = av.AudioFrame.from_ndarray(frame[None], "flt", "mono")
        wide.sample_rate = RATE
        samples = np.frombuffer(self._narrow.pcm(wide), "<i2")
        sound = np.abs(MU_LAW - samples[:, None]).argmin(axis=1).astype(np.uint8).tobytes()
        await self.tell("media", track="inbound", payload=base64.b64encode(sound).decode())

    def _receive(self, message):
        frame = json.loads(message)
        assert frame["streamSid"] == self.stream_id
        if frame["event"] == "media":
            sound = np.frombuffer(base64.b64decode(frame["media"]["payload"]), np.uint8)
            self.heard += (pcm := MU_LAW[sound].astype("<i2").tobytes())
            self._play(pcm)
        elif frame["event"] == "mark":
            name = frame["mark"]["name"]
            self._name_the_audio(name.split(".")[0])
            self._unplayed.append((name, name.split(".")[0]))
            self.events.append({"type": "mark", "name": name})
        else:
            self._name_the_audio("dropped")
            self._dropped += [name for name, _ in self._unplayed]  # Twilio gives these back too
            self._obey({"type": "clear"})

    def _name_the_audio(self, kind):
        for event in self.all("audio", kind=None):
            event["kind"] = kind
