"""Video as browsers make it, and a video interview whose answers have known times."""

import io
from dataclasses import replace
from fractions import Fraction
from functools import cache

import av
import numpy as np

from tests.support.answers import STRONG
from tests.support.records import speech
from vivavoz.core.speech import Anchor
from vivavoz.engine.interviews import NewAnswer

FPS = 10
SOUND_RATE = 48_000
_CODECS = {"webm": ("libvpx", "libopus"), "mp4": ("libx264", "aac")}
# As from MediaRecorder: no length and no index, since neither is known until the end.
_LIVE = {"webm": {"live": "1"}, "mp4": {"movflags": "frag_keyframe+empty_moov+default_base_moof"}}


def film(container, seconds, sound=None):
    """Each frame's grey level is twice its number. `sound` is at SOUND_RATE."""
    file, (pictures, voice) = io.BytesIO(), _CODECS[container]
    with av.open(file, "w", container, _LIVE[container]) as out:
        video = out.add_stream(pictures, FPS, {"g": str(FPS), "bf": "0"}, width=64, height=48)
        audio = None if sound is None else out.add_stream(voice, SOUND_RATE, layout="mono")
        for number in range(seconds * FPS):
            frame = av.VideoFrame.from_ndarray(np.full((48, 64, 3), 2 * number, np.uint8))
            frame.pts, frame.time_base = number, Fraction(1, FPS)
            out.mux(video.encode(frame))
        out.mux(video.encode(None))
        if audio:
            samples = av.AudioFrame.from_ndarray(sound[None], "flt", "mono")
            samples.sample_rate, samples.pts = SOUND_RATE, 0
            out.mux([*audio.encode(samples), *audio.encode(None)])
    return file.getvalue()


@cache
def recorded(container="webm"):
    """Twelve seconds, with a hum."""
    return film(container, 12, np.sin(np.arange(12 * SOUND_RATE, dtype=np.float32) / 20) / 4)


def length_s(file):
    with av.open(io.BytesIO(file)) as container:
        return container.duration and container.duration / av.time_base


def second_shown(file, at_s):
    """By its picture, after a seek."""
    with av.open(io.BytesIO(file)) as container:
        container.seek(int(at_s * av.time_base))
        frame = next(each for each in container.decode(video=0) if each.time >= at_s)
        return frame.to_ndarray(format="rgb24").mean() / 2 / FPS


class VideoInterview:
    """Its times are seconds from its creation, which lies ten minutes back."""

    @classmethod
    async def start(cls, app, **setup):
        self = cls()
        self.app, self.session = app, await app.start(mode="video", **setup)
        self.url = f"/api/v1/sessions/{self.session.id}"
        self.zero = round((await app.interviews.load(self.session.id)).created_at)
        app.skipped_s += 600
        return self

    async def answer(self, at_s, text=STRONG):
        """A word each second, as a call would have saved it."""
        interviews = self.app.interviews
        record = await interviews.load(self.session.id)
        answer = NewAnswer(text, replace(speech(text), anchors=(Anchor(0, self.zero + at_s),)))
        move = await interviews.plan(record, answer.said)
        await interviews.answer(record.id, record.pending.turn, answer, move)

    async def measure(self, from_s, seconds, unmeasured=None, turn=1, **values):
        samples = [{"at": self.zero + from_s + n, "values": values} for n in range(seconds)]
        if unmeasured:
            samples = [each | {"unmeasured": unmeasured} for each in samples]
        url = f"{self.url}/turns/{turn}/measurements"
        return await self.app.http.post(url, json={"samples": samples})

    def part_url(self, at_s):
        return f"{self.url}/video/{(self.zero + at_s) * 1000}"

    async def put(self, at_s, number, data, length_s=12):
        url = f"{self.part_url(at_s)}/{number}"
        return await self.app.http.put(url, params={"length_s": length_s}, content=data)

    async def upload(self, at_s, file, length_s=12):
        """In pieces that end anywhere."""
        for number, start in enumerate(range(0, len(file), 30_001)):
            sent = await self.put(at_s, number, file[start : start + 30_001], length_s)
            assert sent.status_code == 204, sent.text

    async def play(self, at_s):
        return await self.app.http.get(self.part_url(at_s))

    async def seen(self):
        return (await self.session.post("/complete"))["camera"]
